"""If-Match and If-None-Match."""

from remediation.sandbox.arm.errors import ArmError, error_body
from remediation.sandbox.arm.resources import Resource
from remediation.sandbox.arm.writes import Write


def check_preconditions(write: Write, holder: Resource | None) -> None:
    existed = holder is not None and holder.has(write.target)
    if existed and write.headers.get("if-none-match") == "*":
        raise ArmError(412, "PreconditionFailed", f"Resource {write.target} already exists.")
    sent = write.headers.get("if-match")
    if sent is None or (sent == "*" and existed):
        return
    if write.target.part.may_ignore_if_match and not write.honours_if_match:
        return
    version = sent.removeprefix("W/").strip('"')
    if holder is None or version != holder.version:
        sent = version if write.target.kind.nfv else f'W/"{version}"'
        detail = error_body(
            "PreconditionFailedEtagMismatch",
            f"Etag provided in if-match header {sent} does not match etag "
            f"{holder.etag if holder else '(none)'} of resource {write.target} in NRP data store.",
        )
        raise ArmError(412, "PreconditionFailed", "Precondition failed.", [detail])
