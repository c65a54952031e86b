"""The console: web pages that show the status and take orders."""
