"""Who gets which role: the app's right to write, its rights outside, and the deployer's."""

from collections.abc import Sequence

from hooks import roles
from hooks.azd import say
from hooks.choices import EVENT_TOPIC_ID, MANAGEMENT_GROUP
from hooks.installation import Installation
from hooks.policy import subscription_of
from hooks.rest import RefusalError, Service
from hooks.roles import Assignment
from hooks.subscriptions import management_group_id

LIST_SUBSCRIPTIONS = [
    "Microsoft.Management/managementGroups/read",
    "Microsoft.Management/managementGroups/descendants/read",
]


def writer_scopes(arm: Service, installed: Installation) -> list[str]:
    """Where the app may write now. A role that has lost its right to write may still be given."""
    return [
        roles.scope_of(each)
        for id_ in installed.watched
        for job, role in roles.custom_roles(arm, id_, installed.name)
        if job == "writer"
        and any(it.endswith("/write") for it in role["properties"]["permissions"][0]["actions"])
        for each in roles.assignments(
            arm, f"/subscriptions/{id_}", role=role["name"], principal=installed.principal_id
        )
    ]


def settle_writer(arm: Service, installed: Installation, scopes: Sequence[str]) -> None:
    """The template has given it on whole subscriptions. This gives the rest, and takes it away."""
    for id_ in installed.watched:
        whole = f"/subscriptions/{id_}"
        here = {scope for scope in scopes if subscription_of(scope) == id_}
        ours = dict(roles.custom_roles(arm, id_, installed.name))
        held = roles.assignments(arm, whole, principal=installed.principal_id)
        for job, wanted in (("writer", here), ("joiner", {whole} if here - {whole} else set())):
            if job not in ours:
                continue
            role = ours[job]["name"]
            given = [each for each in held if each["properties"]["roleDefinitionId"].endswith(role)]
            for scope in sorted(wanted - set(map(roles.scope_of, given))):
                _give(arm, Assignment(scope, role, installed.principal_id))
            for each in given:
                if roles.scope_of(each) not in wanted:
                    say(f"Taking the role {job} on {roles.scope_of(each)} from the app.")
                    roles.delete(arm, each["id"])


def _give(arm: Service, assignment: Assignment) -> None:
    try:
        assignment.make(arm)
    except RefusalError as error:
        if error.status != 404:
            raise
        say(f"There is no {assignment.scope} yet. Once there is, run `azd provision`.")


def grant_outside(arm: Service, installed: Installation) -> None:
    if group := installed.settings.get(MANAGEMENT_GROUP):
        scope = management_group_id(group)
        role = {
            "roleName": f"{installed.name} lister in {group}",
            "description": "Lets Rulekeeper see that a subscription has joined.",
            "type": "CustomRole",
            "assignableScopes": [scope],
            "permissions": [{"actions": LIST_SUBSCRIPTIONS}],
        }
        id_ = roles.definition_id(scope, _lister(installed, group).role)
        arm.call("PUT", f"{id_}?{roles.VERSION}", {"properties": role})
        _lister(installed, group).make(arm)
    if topic := installed.settings.get(EVENT_TOPIC_ID):
        Assignment(topic, roles.EVENT_SENDER, installed.principal_id).make(arm)


def granted_outside(installed: Installation) -> list[str]:
    """The ids of what `grant_outside` makes, in an order in which they can be deleted."""
    ids = []
    if group := installed.settings.get(MANAGEMENT_GROUP):
        lister = _lister(installed, group)
        ids += [lister.id, roles.definition_id(lister.scope, lister.role)]
    if topic := installed.settings.get(EVENT_TOPIC_ID):
        ids.append(Assignment(topic, roles.EVENT_SENDER, installed.principal_id).id)
    return [id_.lower() for id_ in ids]


def _lister(installed: Installation, group: str) -> Assignment:
    role = roles.guid(installed.name, group.lower())
    return Assignment(management_group_id(group), role, installed.principal_id)


def grant_storage(arm: Service, installed: Installation) -> None:
    """To whoever deploys, for the policy. The template would fail for one who has these by hand."""
    for role in (roles.BLOB_CONTRIBUTOR, roles.QUEUE_CONTRIBUTOR, roles.TABLE_CONTRIBUTOR):
        Assignment(installed.storage_id, role, arm.caller["oid"]).make(arm, is_of_a_service=False)
