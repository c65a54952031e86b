"""Readers of events and of users' files, one module for each format."""
