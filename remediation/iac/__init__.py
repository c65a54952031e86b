"""Users' files: reading them, checking them before a deployment, and exporting to them."""
