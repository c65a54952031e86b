"""Signs that a row means something else than its known columns would make of it."""

import re
from collections.abc import Collection, Iterable
from typing import Any

from remediation.iac.readers.sheets.cells import entries, fold, is_blank
from remediation.words import quoted

WITHDRAWN = re.compile(
    r"absent|deleted?|removed?|disabled?|inactive|retired|decommissioned|expired|rejected|revoked",
    re.IGNORECASE,
)
_GROUPS = re.compile(r"(asg|applicationsecuritygroup|ipgroup)(s|ids?)?$")
_SERVICE = re.compile(r"(service|app|application)s?(name)?")


def doubt_in(cells: Iterable[tuple[str, str | None, Any]], unsaid: Collection[str]) -> str:
    """Each cell comes with its heading and field. `unsaid` are the fields that would be `*`."""
    for heading, field, cell in cells:
        if field in unsaid and cell in ([], "[]"):
            return f"its {field} is an empty list; write * if that is meant"
        if field in ("source", "destination") and _GROUPS.search(fold(heading)):
            if name := _name_in(cell):  # it would pass for a service tag
                return f"{quoted(name)} under {quoted(heading)} is not the id of a group"
        elif field is None and isinstance(cell, str) and not is_blank(cell):
            said = f"{quoted(heading)} is {quoted(cell)}"
            if WITHDRAWN.fullmatch(cell.strip()):
                return f"{said}, so it may not be meant to exist; take it out, or clear that"
            if "ports" in unsaid and _SERVICE.fullmatch(fold(heading)) and not _is_any(cell):
                return f"{said}, and it has no port; write the port, or *"
    return ""


def _name_in(cell: Any) -> str | None:
    try:
        found = [] if is_blank(cell) else entries(cell)
    except ValueError:  # the row's reader says what is wrong with it
        return None
    return next((it for it in found if it[:1].isalpha() and not _is_any(it)), None)


def _is_any(text: str) -> bool:
    return fold(text) in ("", "any", "all")
