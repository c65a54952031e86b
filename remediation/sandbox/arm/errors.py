"""ARM's error envelope, as an exception that becomes an answer at the border."""

from collections.abc import Mapping, Sequence
from typing import Any

from remediation.sandbox.loopback import Response

Json = dict[str, Any]
Details = Sequence[str | Mapping[str, Any]]


def error_body(code: str, message: str = "", details: Details = ()) -> Json:
    """A detail is a code, or a whole detail object."""
    error: Json = {"code": code, "message": message or f"{code}."}
    if details:
        error["details"] = [error_body(d) if isinstance(d, str) else dict(d) for d in details]
    return error


class ArmError(Exception):
    def __init__(self, status: int, code: str, message: str, details: Details = ()) -> None:
        super().__init__(f"{status} {code}: {message}")
        self.status = status
        self.code = code
        self.error = error_body(code, message, details)

    def response(self) -> Response:
        return Response.json(self.status, {"error": self.error})


def malformed(what: str) -> ArmError:
    detail = error_body("InvalidJson", what)
    return ArmError(400, "InvalidRequestFormat", f"Cannot parse the request. {what}", [detail])
