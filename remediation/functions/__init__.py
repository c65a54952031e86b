"""The Function app's triggers."""
