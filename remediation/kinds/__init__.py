"""What can be protected. Pure: each kind knows its items, their meaning and how they merge."""
