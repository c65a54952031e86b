"""Role assignments that the template can't make or take away.

A deployment never removes one. And one in somebody else's resource group would have `azd down`
delete that group.
"""

import uuid
from collections.abc import Iterator
from dataclasses import dataclass

from hooks.rest import Json, RefusalError, Service

VERSION = "api-version=2022-04-01"
BLOB_CONTRIBUTOR = "ba92f5b4-2d11-453d-a403-e96b0029c9fe"
QUEUE_CONTRIBUTOR = "974c5e8b-45b9-4653-ba55-5f855dd0fb88"
TABLE_CONTRIBUTOR = "0a9a7e1f-b9d0-4cc4-a60d-0319b160aaa3"
EVENT_SENDER = "d5a91429-5739-47e2-a06b-3470a27159e7"
_ARM_NAMESPACE = uuid.UUID("11fb06fb-712d-4ddd-98c7-e71bbd588830")


def guid(*parts: str) -> str:
    """As the template function of that name."""
    return str(uuid.uuid5(_ARM_NAMESPACE, "-".join(parts)))


@dataclass(frozen=True)
class Assignment:
    scope: str
    role: str
    """The GUID of its definition."""
    principal: str

    @property
    def id(self) -> str:
        return assignment_id(self.scope, guid(self.scope.lower(), self.principal, self.role))

    def make(self, arm: Service, *, is_of_a_service: bool = True) -> None:
        """Somebody may have made the same by hand, which is as good."""
        parts = self.scope.split("/")
        owner = "/".join(parts[:3]) if parts[1].lower() == "subscriptions" else ""
        given = {"roleDefinitionId": definition_id(owner, self.role), "principalId": self.principal}
        # With its type given, an identity is taken before every replica has heard of it.
        given |= {"principalType": "ServicePrincipal"} if is_of_a_service else {}
        try:  # a role that was just defined is unknown for a while
            arm.call("PUT", f"{self.id}?{VERSION}", {"properties": given}, again_on=[400])
        except RefusalError as error:
            if error.code != "RoleAssignmentExists":
                raise


def assignment_id(scope: str, name: str) -> str:
    return f"{scope}/providers/Microsoft.Authorization/roleAssignments/{name}"


def definition_id(scope: str, name: str) -> str:
    return f"{scope}/providers/Microsoft.Authorization/roleDefinitions/{name}"


def assignments(arm: Service, scope: str, *, role: str = "", principal: str = "") -> list[Json]:
    """At the scope and below it."""
    where = f"&$filter=principalId%20eq%20'{principal}'" if principal else ""
    return [
        each
        for each in arm.list(f"{assignment_id(scope, '')[:-1]}?{VERSION}{where}")
        if each["id"].lower().startswith(f"{scope.lower()}/")
        and each["properties"]["roleDefinitionId"].endswith(role)
        and principal in ("", each["properties"]["principalId"])
    ]


def scope_of(assignment: Json) -> str:
    return str(assignment["id"]).lower().partition("/providers/microsoft.authorization/")[0]


def custom_roles(arm: Service, subscription: str, name: str) -> Iterator[tuple[str, Json]]:
    """The installation's, each after its job: reader, writer or joiner."""
    path = definition_id(f"/subscriptions/{subscription}", "")[:-1]
    for role in arm.list(f"{path}?{VERSION}&$filter=type%20eq%20'CustomRole'"):
        match role["properties"]["roleName"].split():
            case [owner, job, "in", id_] if (owner, id_) == (name, subscription):
                yield job, role


def delete(arm: Service, id_: str) -> None:
    """An assignment, or a role, which is refused for as long as an assignment is remembered."""
    try:
        arm.call("DELETE", f"{id_}?{VERSION}", again_on=[409])
    except RefusalError as error:
        if error.status != 404:
            raise
