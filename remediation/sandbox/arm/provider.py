"""The network resource provider: the resources, and the operations that are changing them.

A write is validated whole and stored when it is accepted, so a GET shows the target while the
operation runs. Nothing here is thread-safe or reads a clock.
"""

from dataclasses import dataclass, replace
from datetime import datetime

from remediation.sandbox.arm.errors import ArmError, Json, error_body
from remediation.sandbox.arm.ids import ResourceId
from remediation.sandbox.arm.kinds import Kind
from remediation.sandbox.arm.resources import Child, Resource, parse_body, parse_tags
from remediation.sandbox.arm.writes import SUCCESS, Ending, Result, Write


@dataclass(frozen=True)
class Accepted:
    status: int
    body: Json | None = None
    location: str | None = None  # of the operation to poll; a PATCH has none
    running: bool = False


@dataclass(frozen=True)
class _Operation:
    write: Write
    before: Resource  # what a failure goes back to


class Provider:
    def __init__(self) -> None:
        self._groups: set[tuple[str, str]] = set()
        self._resources: dict[ResourceId, Resource] = {}
        self._running: dict[str, _Operation] = {}
        self._ended: dict[str, Ending] = {}
        self._results: list[Result] = []

    def resource(self, id: ResourceId) -> Resource:
        """The top-level resource at or above this id."""
        self._require_group(id.subscription, id.group)
        if resource := self._resources.get(id.parent):
            return resource
        raise ArmError(
            404,
            "ResourceNotFound",
            f"The Resource '{id.parent.type}/{id.name}' under resource group '{id.group}' was not "
            "found. For more details please go to https://aka.ms/ARMResourceNotFoundFix",
        )

    def get(self, id: ResourceId) -> Json:
        return _render(self.resource(id), id)

    def resources(self, kind: Kind, subscription: str, group: str | None) -> list[Resource]:
        if group:
            self._require_group(subscription, group)
        return [
            resource
            for id, resource in self._resources.items()
            if id.kind is kind
            and id.subscription.lower() == subscription.lower()
            and (not group or id.group.lower() == group.lower())
        ]

    def ending(self, operation_id: str) -> Ending | None:
        """None while the operation runs."""
        if operation_id in self._running or operation_id in self._ended:
            return self._ended.get(operation_id)
        raise ArmError(404, "NotFound", f"Operation {operation_id} not found.")

    def put(self, write: Write) -> Accepted:
        id = write.target
        before = self.resource(id) if id.child else self._resources.get(id)
        existed = before is not None and (not id.child or before.child(id.child) is not None)
        _check_preconditions(write, before, existed)
        after = _requested(write, before)
        after.check()
        self._groups.add((id.subscription.lower(), id.group.lower()))

        settled = before is not None and before.state == "Succeeded" and write.ending == SUCCESS
        if before and settled and after.configured_like(before):
            return Accepted(200, _render(self._apply_at_once(write, after), id), after.location)
        # A creation that fails leaves an empty resource behind.
        before = before or Resource(id, after.location, guid=after.guid)
        after = self._start(write, before, after.moved_to("Updating"))
        return Accepted(200 if existed else 201, _render(after, id), after.location, running=True)

    def patch(self, write: Write) -> Accepted:
        before = self.resource(write.target)
        _check_preconditions(write, before, existed=True)
        tags = parse_tags(parse_body(write.body))
        after = before if tags is None else replace(before, tags=tags)
        return Accepted(200, self._apply_at_once(write, after).render())

    def delete(self, write: Write) -> Accepted | None:
        """None when there is nothing to delete."""
        id = write.target
        self._require_group(id.subscription, id.group)
        before = self.resource(id) if id.child else self._resources.get(id)
        if before is None or (id.child and not before.child(id.child)):
            return None
        _check_preconditions(write, before, existed=True)
        if id.child:
            self._start(write, before, before.with_child(id.child, None).moved_to("Updating"))
        else:
            self._start(write, before, before.moved_to("Deleting"))
        return Accepted(202, None, before.location, running=True)

    def due_times(self) -> list[datetime]:
        """When each running operation ends, and when each result not yet taken is reported."""
        running = [operation.write.due for operation in self._running.values()]
        return running + [result.reported for result in self._results]

    def take_results(self) -> list[Result]:
        """The writes that have ended since the last call."""
        results, self._results = self._results, []
        return results

    def end_due(self, now: datetime) -> None:
        for operation in sorted(self._running.values(), key=lambda o: o.write.due):
            if operation.write.due <= now:
                self._end(operation)

    def _require_group(self, subscription: str, group: str) -> None:
        if (subscription.lower(), group.lower()) not in self._groups:
            message = f"Resource group '{group}' could not be found."
            raise ArmError(404, "ResourceGroupNotFound", message)

    def _running_on(self, id: ResourceId) -> list[Write]:
        return [o.write for o in self._running.values() if o.write.target.parent == id.parent]

    def _store(self, resource: Resource) -> Resource:
        self._resources[resource.id] = resource
        return resource

    def _apply_at_once(self, write: Write, after: Resource) -> Resource:
        self._report(write, SUCCESS, write.started)
        return self._store(
            after.moved_to(after.state if self._running_on(after.id) else "Succeeded")
        )

    def _start(self, write: Write, before: Resource, after: Resource) -> Resource:
        for earlier in self._running_on(write.target):
            # Writes to two different children were recorded running side by side.
            siblings = (
                earlier.target.child and write.target.child and earlier.target != write.target
            )
            if not siblings:
                del self._running[earlier.id]
                self._report(earlier, _superseded(earlier, write), write.started)
        self._running[write.id] = _Operation(write, before)
        ignored = write.ending.stores == "all but the children"
        self._store(replace(after, children=before.children) if ignored else after)
        return after

    def _end(self, operation: _Operation) -> None:
        write, before = operation.write, operation.before
        id, ending = write.target, write.ending
        del self._running[write.id]
        self._report(write, ending, write.due)

        resource = self._resources[id.parent]
        if ending.stores == "nothing":
            resource = resource.with_child(id.child, before.child(id.child)) if id.child else before
        elif write.method == "DELETE" and not id.child and ending.stores == "everything":
            del self._resources[id]
            return
        if self._running_on(id):
            self._store(resource.moved_to("Updating"))
        else:
            self._store(resource.moved_to("Failed" if ending.status == "Failed" else "Succeeded"))

    def _report(self, write: Write, ending: Ending, moment: datetime) -> None:
        self._ended[write.id] = ending
        self._results.append(Result(write, ending, moment))


def _render(resource: Resource, id: ResourceId) -> Json:
    if not id.child:
        return resource.render()
    if child := resource.child(id.child):
        return resource.render_child(child)
    raise ArmError(404, "NotFound", f"Resource {id} not found.")


def _requested(write: Write, before: Resource | None) -> Resource:
    id, body = write.target, parse_body(write.body)
    if before and id.child:
        return before.with_child(id.child, Child.parse(id.kind, id.child, body))
    after = Resource.parse(id, body)
    if before and before.location != after.location:
        message = f"The resource '{id.name}' already exists in location '{before.location}'."
        raise ArmError(409, "InvalidResourceLocation", message)
    return replace(after, guid=before.guid) if before else after


def _check_preconditions(write: Write, parent: Resource | None, existed: bool) -> None:
    if parent and parent.state == "Deleting":
        raise ArmError(409, "AnotherOperationInProgress", f"{parent.id} is being deleted.")
    if existed and write.headers.get("if-none-match") == "*":
        raise ArmError(412, "PreconditionFailed", f"Resource {write.target} already exists.")
    sent = write.headers.get("if-match")
    if sent is None or (sent == "*" and existed):
        return
    opaque = sent.removeprefix("W/").strip('"')
    sent, etag = f'W/"{opaque}"', parent.etag if parent else "(none)"
    if sent != etag:
        detail = error_body(
            "PreconditionFailedEtagMismatch",
            f"Etag provided in if-match header {sent} does not match etag {etag} "
            f"of resource {write.target} in NRP data store.",
        )
        raise ArmError(412, "PreconditionFailed", "Precondition failed.", [detail])


def _superseded(earlier: Write, later: Write) -> Ending:
    def name(write: Write) -> str:
        return f"{write.method.title()}{write.target.title.replace(' ', '')}Operation ({write.id})"

    detail = error_body(
        "CanceledAndSupersededDueToAnotherOperation",
        f"Operation {name(earlier)} was canceled and superseded by operation {name(later)}.",
    )
    return Ending("Canceled", error_body("Canceled", "Operation was canceled.", [detail]))
