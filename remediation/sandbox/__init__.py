"""Azure on loopback, for the demo and the tests. Never deployed."""
