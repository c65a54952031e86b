"""The stored form of the model's values. docs/architecture.md says how to change one.

A schema and its value have the same fields, which is checked on import, so that renaming a field
can't change the format unnoticed. Records that only `store` defines are their own schemas.
"""

from remediation.store.schemas import common, history, notices, state
from remediation.store.schemas.base import SCHEMAS, Schema

__all__ = ["SCHEMAS", "Schema", "common", "history", "notices", "state"]  # each adds to SCHEMAS
