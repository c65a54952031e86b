"""What lets a story run in one process: storage in dictionaries, and ARM without a socket.

The dictionaries have no keys, no retries and no limits on names or sizes, and another process can't
reach them. A story that depends on any of these is marked `azurite`, and `pytest --azurite` runs
every story there, at about ten times the cost. tests/store/test_contract.py holds both to the same
answers.
"""
