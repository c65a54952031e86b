"""What lets a story run in one process: storage in dictionaries, and ARM without a socket."""
