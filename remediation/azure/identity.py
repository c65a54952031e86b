"""Microsoft Entra ID: the credential that calls ARM and storage, and who a token's claims name."""

import base64
from collections.abc import Sequence

from azure.core.credentials import TokenCredential

from remediation.documents import parse_documents
from remediation.errors import BadInputError
from remediation.model.identity import Identity, Role
from remediation.words import clip, printable

# App Service passes some claims on under their long names, so both spellings are listed.
_XMLSOAP = "http://schemas.xmlsoap.org/ws/2005/05/identity/claims"
_OBJECT_ID = ("oid", "http://schemas.microsoft.com/identity/claims/objectidentifier")
_ACCOUNT = ("preferred_username", "upn", f"{_XMLSOAP}/upn", "unique_name", f"{_XMLSOAP}/name")
_APPLICATION = ("azp", "appid")
_DELEGATED = ("scp", "http://schemas.microsoft.com/identity/claims/scope")
_ROLES = ("roles", "http://schemas.microsoft.com/ws/2008/06/identity/claims/role")
_GROUPS = ("groups", "http://schemas.microsoft.com/ws/2008/06/identity/claims/groups")
# Past 200 groups, a token names none and has one of these, which say where to ask for them.
_GROUPS_LEFT_OUT = ("hasgroups", "_claim_names", "http://schemas.microsoft.com/claims/groups.link")


def default_credential() -> TokenCredential:
    """In Azure, the managed identity that AZURE_CLIENT_ID names; else whoever is signed in."""
    from azure.identity import DefaultAzureCredential

    return DefaultAzureCredential()


def identity_of(claims: Sequence[tuple[str, str]]) -> Identity | None:
    """None unless they have an object id, as all of Entra ID's do."""

    def values(types: tuple[str, ...]) -> list[str]:
        return [value for type_ in types for name, value in claims if name == type_ and value]

    if not (object_ids := values(_OBJECT_ID)):
        return None
    # A user's token names an application too, which is only the tool that they used.
    applications = [] if values(_DELEGATED) else values(_APPLICATION)
    names = [*values(_ACCOUNT), *(f"application {id_}" for id_ in applications)]
    name = names[0] if names else f"user {object_ids[0]}"
    roles = frozenset(role for role in Role if role in values(_ROLES))
    is_an_application = applications and not values(_ACCOUNT)
    ids = frozenset(id_.lower() for id_ in (object_ids[0], *applications) if is_an_application)
    return Identity(
        clip(printable(name), 200),
        object_ids[0].lower(),
        roles,
        ids,
        groups=frozenset(id_.lower() for id_ in values(_GROUPS)),
        groups_overflow=bool(values(_GROUPS_LEFT_OUT)),
    )


def holder_of(token: str) -> Identity | None:
    """Of one's own token. Its signature is left to the service that it is sent to."""
    try:
        (claims,) = parse_documents(base64.urlsafe_b64decode(token.split(".")[1] + "=="))
        return identity_of([(name, str(value)) for name, value in claims.items()])
    except (BadInputError, ValueError, IndexError, AttributeError):
        return None
