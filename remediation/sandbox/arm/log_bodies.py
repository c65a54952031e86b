"""What the Activity Log keeps of a request's body, and of an answer's."""

import json
from typing import Any, Literal

from remediation.sandbox.arm.errors import Json
from remediation.sandbox.arm.writes import LogBodies

MASK = "******"


def logged(key: Literal["requestbody", "responseBody"], body: bytes, how: LogBodies) -> Json:
    """The part of an entry's `properties` that holds the body."""
    left_out = "response only" if key == "requestbody" else "request only"
    if not body or how in ("missing", left_out):
        return {}
    text = body.decode(errors="replace")
    if how == "cut short":
        text = text[: len(text) // 2]
    elif how == "masked":
        text = json.dumps(_masked(json.loads(body)))
    return {key: text}


def _masked(value: Any) -> Any:
    """Azure masks what looks like a secret, by rules that it does not publish. Here all text is."""
    if isinstance(value, dict):
        return {key: _masked(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [_masked(inner) for inner in value]
    return MASK if isinstance(value, str) else value
