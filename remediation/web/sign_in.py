"""Who is calling, and what they may do.

The platform's sign-in (App Service authentication) checks the token or the cookie, strips any
identity header that a client sent, and adds its own. With it off, anybody could send that header.
"""

import base64
from collections.abc import Iterable, Mapping
from urllib.parse import urlsplit

import azure.functions as func
from pydantic import BaseModel

from remediation.azure.identity import identity_of
from remediation.errors import RulekeeperError
from remediation.model.identity import Identity, Role
from remediation.model.policy import Policy
from remediation.model.resource_id import ResourceId
from remediation.services import Services

PRINCIPAL = "x-ms-client-principal"
SIGN_IN, SIGN_OUT = "/.auth/login/aad", "/.auth/logout"

FUNCTION_KEY = Identity("the HTTP API", "", frozenset({Role.OPERATOR}))
"""Whoever has a function key, which names nobody. Only the replay routes take one."""


class AccessError(RulekeeperError):
    def __init__(self, message: str, identity: Identity | None = None) -> None:
        super().__init__(message)
        self.identity = identity


class NotSignedInError(AccessError):
    pass


class SignInOffError(AccessError):
    pass


class _Claim(BaseModel):
    typ: str
    val: str


class _Principal(BaseModel):
    auth_typ: str
    claims: list[_Claim]


class _Platform(BaseModel):
    enabled: bool


class _SignInSettings(BaseModel):
    platform: _Platform


def admit(request: func.HttpRequest, environ: Mapping[str, str]) -> Identity:
    """Returns a caller who may look, or raises `AccessError`. An order takes `check_order` too."""
    if not (who := identify(request, environ)).may(Role.READER):
        raise AccessError(
            f"this needs the app role {Role.READER}, which you have not been given", who
        )
    if request.method not in ("GET", "HEAD") and _is_from_another_site(request):
        raise AccessError("this request was made by another site's page, so nothing was done", who)
    return who


def check_order(services: Services, who: Identity, targets: Iterable[ResourceId | str]) -> None:
    """An operator's role needs no policy, so a damaged one can't stop them from pausing."""
    policy = Policy() if who.may(Role.OPERATOR) else services.policy()
    for target in targets:
        who.check_order(target, policy)


def identify(request: func.HttpRequest, environ: Mapping[str, str]) -> Identity:
    """Returns the caller, who may have no role at all, or raises `AccessError`."""
    if not _sign_in_is_on(environ):
        raise SignInOffError(
            "the Function app's sign-in is not switched on, so nobody is let in; "
            "see docs/deploying.md#sign-in"
        )
    try:
        header = base64.b64decode(request.headers.get(PRINCIPAL, ""))
        principal = _Principal.model_validate_json(header)
    except ValueError:
        raise NotSignedInError("sign in, or send a bearer token") from None  # the cause has claims
    who = identity_of([(claim.typ, claim.val) for claim in principal.claims])
    # The tenant does not control the roles that another identity provider claims.
    if principal.auth_typ.lower() not in ("aad", "azureactivedirectory") or not who:
        raise AccessError("only a sign-in by Microsoft Entra ID counts")

    return who


def _sign_in_is_on(environ: Mapping[str, str]) -> bool:
    """The platform sets both variables. Not every plan is known to set the first."""
    if flag := environ.get("WEBSITE_AUTH_ENABLED"):
        return flag.lower() == "true"
    try:
        settings = environ.get("WEBSITE_AUTH_V2_CONFIG_JSON", "")
        return _SignInSettings.model_validate_json(settings).platform.enabled
    except ValueError:
        return False


def _is_from_another_site(request: func.HttpRequest) -> bool:
    """A browser sends its cookie whichever page made the request. A pipeline sends no origin."""
    if site := request.headers.get("sec-fetch-site"):
        return bool(site != "same-origin")
    origin = request.headers.get("origin")
    return origin is not None and origin.partition("://")[2] != urlsplit(request.url).netloc
