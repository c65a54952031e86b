"""The resources of other providers that make up an installation. They are stored as sent.

No recording has them: their paths and fields are those of their providers' SDKs.

Those are `azure-mgmt-msi` 7.1, `-authorization` 4.0, `-eventgrid` 10.4, `-web` 11.0 and `-resource`
26.0. Join rights, the right to poll, groups' members and an event's destination are not enforced.
"""

import re
from collections.abc import Iterator

from remediation.sandbox.arm.errors import ArmError, Json

ASSIGNMENTS = "microsoft.authorization/roleassignments"
DEFINITIONS = "microsoft.authorization/roledefinitions"
EVENT_SUBSCRIPTIONS = "microsoft.eventgrid/systemtopics/eventsubscriptions"
PERMISSIONS = "microsoft.authorization/permissions"
IDENTITIES = "microsoft.managedidentity/userassignedidentities"
TOPICS = "microsoft.eventgrid/systemtopics"
_TYPES = (
    *(ASSIGNMENTS, DEFINITIONS, EVENT_SUBSCRIPTIONS, IDENTITIES, PERMISSIONS, TOPICS),
    *(f"microsoft.web/sites{below}" for below in ("", "/config", "/functions")),
    "microsoft.management/managementgroups/descendants",
    "microsoft.storage/storageaccounts",
    "microsoft.storage/storageaccounts/blobservices/containers/immutabilitypolicies",
    "microsoft.storage/storageaccounts/managementpolicies",
)
_PATH = re.compile(r"(?P<scope>.*)/providers/(?P<namespace>[^/]+)/(?P<rest>.+)")


def type_of(path: str) -> str | None:
    """Of a record or a list of them, lower-cased. None for any other path."""
    if match := _PATH.fullmatch(path.lower()):
        type_ = "/".join([match["namespace"], *match["rest"].split("/")[::2]])
        return type_ if type_ in _TYPES else None
    return None


def is_list(path: str) -> bool:
    return path.count("/") % 2 == 1


def is_within(id: str, scope: str) -> bool:
    return f"{id}/".lower().startswith(f"{scope.rstrip('/')}/".lower())


class Records:
    def __init__(self) -> None:
        self._bodies: dict[str, Json] = {}

    def put(self, id: str, body: Json) -> Json:
        """Unlike Azure, it keeps read-only fields too, so that any state can be set up."""
        defaults: Json = {}
        if type_of(id) in (TOPICS, EVENT_SUBSCRIPTIONS):
            defaults = {"provisioningState": "Succeeded"}
        elif type_of(id) == ASSIGNMENTS:
            defaults = {"scope": id[: id.lower().rindex("/providers/")] or "/"}
        properties = defaults | body.get("properties", {})
        stored = body | {"id": id, "name": id.rpartition("/")[2], "properties": properties}
        self._bodies[id.lower()] = stored
        return stored

    def get(self, id: str) -> Json:
        if (body := self.find(id)) is None:
            raise ArmError(404, "ResourceNotFound", f"The Resource '{id}' was not found.")
        return body

    def find(self, id: str) -> Json | None:
        return self._bodies.get(id.lower())

    def delete(self, id: str) -> None:
        self._bodies = {key: body for key, body in self._bodies.items() if not is_within(key, id)}

    def all(self, type_: str) -> Iterator[Json]:
        return (body for key, body in self._bodies.items() if type_of(key) == type_)

    def listed(self, path: str) -> Iterator[Json]:
        """What a list's path names: a record's children, or all of a type in a scope."""
        type_ = type_of(path) or ""
        cut = "/" if type_.count("/") > 1 else "/providers/"
        scope = path.lower().rpartition(cut)[0]
        return (body for body in self.all(type_) if is_within(body["id"], scope))
