"""The subscriptions and resource groups that are checked."""

from collections.abc import Iterable

from remediation.errors import BadInputError
from remediation.model.resource_id import looks_like_id, parse_scope
from remediation.words import quoted, some


def subscription_of(id_: str) -> str:
    return "/".join(id_.lower().split("/")[:3])


def group_of(id_: str) -> str:
    return "/".join(id_.split("/")[:5])


def name_of(scope: str) -> str:
    noun = "subscription" if scope.count("/") == 2 else "resource group"
    return f"{noun} {scope.rpartition('/')[2]}"


def parse_subscription(text: str) -> str:
    """With or without /subscriptions/ before it."""
    id_ = text.strip().lower().removeprefix("/subscriptions/").rstrip("/")
    if "/" in id_ or len(id_.split()) != 1:
        raise BadInputError("--subscription takes an id, as `az account show --query id` prints it")
    return parse_scope(f"/subscriptions/{id_}")


def parse_group(text: str, subscriptions: Iterable[str]) -> str:
    """An id, or a name if there is only one subscription that it can be in."""
    if not looks_like_id(text):
        match sorted(set(subscriptions)):
            case [only]:
                text = f"{only}/resourceGroups/{text.strip()}"
            case others:
                known = f", which is one of {some([s.split('/')[2] for s in others])}"
                raise BadInputError(
                    f"give --subscription for the group {quoted(text)}{known * bool(others)}"
                )
    if (group := parse_scope(text)).count("/") != 4:
        raise BadInputError(f"the option takes a resource group's name or id, not {quoted(text)}")
    return group
