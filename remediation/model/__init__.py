"""The values that the other packages share. They do no I/O."""
