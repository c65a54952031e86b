"""The HTTP API and the console, and the sign-in and errors that they share."""
