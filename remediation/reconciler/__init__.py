"""From an event to a verified write in Azure. Start at `reconcile.py`."""
