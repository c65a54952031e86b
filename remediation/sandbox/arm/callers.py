"""Who makes a request. There is no authentication: the bearer token is the caller's name."""

import uuid
from dataclasses import dataclass
from typing import Self

TENANT_ID = "11111111-1111-1111-1111-111111111111"
ADDRESS = "203.0.113.10"
PORTAL_APP_ID = "c44b4083-3bb0-49c1-b47d-974e53cbdf3c"
ANONYMOUS_APP_ID = "22222222-2222-2222-2222-222222222222"

_MICROSOFT = "http://schemas.microsoft.com/identity/claims"
_XMLSOAP = "http://schemas.xmlsoap.org/ws/2005/05/identity/claims"


@dataclass(frozen=True)
class Caller:
    app_id: str  # a user has one too: it names the tool they used
    upn: str | None = None
    resource: str | None = None  # whose system-assigned identity it is

    @classmethod
    def user(cls, upn: str, *, app_id: str = PORTAL_APP_ID) -> Self:
        return cls(app_id, upn)

    @classmethod
    def application(cls, app_id: str) -> Self:
        return cls(app_id)

    @classmethod
    def logic_app(cls, name: str) -> Self:
        """A Consumption Logic App's own identity. No bearer token names one."""
        group = f"/subscriptions/{TENANT_ID}/resourcegroups/playbooks"
        resource = f"{group}/providers/Microsoft.Logic/workflows/{name}"
        return cls(str(uuid.uuid5(uuid.UUID(TENANT_ID), resource.lower())), resource=resource)

    @classmethod
    def from_authorization(cls, header: str) -> Self | None:
        token = header.partition(" ")[2].strip()
        if not token:
            return None
        return cls.user(token) if "@" in token else cls.application(token)

    @property
    def object_id(self) -> str:
        return str(uuid.uuid5(uuid.UUID(TENANT_ID), (self.upn or self.app_id).lower()))

    @property
    def claims(self) -> dict[str, str]:
        claims = {
            "aud": "https://management.core.windows.net/",
            "iss": f"https://sts.windows.net/{TENANT_ID}/",
            "appid": self.app_id,
            "appidacr": "2",
            f"{_MICROSOFT}/objectidentifier": self.object_id,
            f"{_MICROSOFT}/tenantid": TENANT_ID,
            f"{_XMLSOAP}/nameidentifier": self.object_id,
            "ver": "1.0",
        }
        if self.resource:
            claims["xms_mirid"] = self.resource
        if self.upn is None:
            return claims | {"idtyp": "app"}
        return claims | {
            "name": self.upn.partition("@")[0].replace(".", " ").title(),
            "ipaddr": ADDRESS,
            f"{_MICROSOFT}/scope": "user_impersonation",
            f"{_XMLSOAP}/name": self.upn,
            f"{_XMLSOAP}/upn": self.upn,
        }
