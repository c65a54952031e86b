"""Logs, traces and metrics. docs/operating.md lists them.

They hold only the fields that the code names: no library is instrumented, and no text from the
outside is passed on. ARM's messages name the caller, and an HTTP client's hold the URL.
"""

Field = str | int | float | bool
