"""A confirmation's fields are sealed, for one person, one order and one hour.

So no other site can make up a form, and no form can order anything but what its preview showed.
"""

import hmac
import json
from collections.abc import Mapping
from datetime import timedelta

from remediation.errors import RefusedError
from remediation.web.console.exchange import PageRequest
from remediation.web.sign_in import AccessError, Role

LIFETIME = timedelta(hours=1)
_UNSEALED = ("seal", "reason")


def signed_form(
    request: PageRequest, order: str, fields: Mapping[str, str]
) -> dict[str, str] | None:
    """The hidden fields of a confirmation. None for a person who may not act."""
    if not request.who.may(Role.OPERATOR):
        return None
    dated = {**fields, "expires": f"{(request.services.clock.now() + LIFETIME).timestamp():.0f}"}
    return dated | {"seal": _seal(request, order, dated)}


def check_signature(request: PageRequest, order: str) -> None:
    if not hmac.compare_digest(
        request.text("seal").encode(), _seal(request, order, request.fields).encode()
    ):
        raise AccessError("this form is not one that the console gave you, so nothing was done")
    if int(request.text("expires")) < request.services.clock.now().timestamp():
        raise RefusedError("the preview is over an hour old, so nothing was done; preview it again")


def check_precondition(request: PageRequest, premise: str, change: str) -> None:
    """A premise is a digest of what an order rests on, beyond its plan.

    A browser sends a form again on a reload, and by then somebody may have decided otherwise.
    """
    if premise != request.text("premise"):
        raise RefusedError(f"{change}, so nothing was done; preview it again")


def _seal(request: PageRequest, order: str, fields: Mapping[str, str]) -> str:
    fixed = sorted(pair for pair in fields.items() if pair[0] not in _UNSEALED)
    message = json.dumps([request.who.object_id, order, fixed]).encode()
    return hmac.new(request.services.store.control.console_key(), message, "sha256").hexdigest()
