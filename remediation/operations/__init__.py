"""What a user orders or asks. The command, the API and the console share these."""
