"""From format 1 to format 2, as functions from JSON to JSON.

Format 1 stored sentences and row numbers. The sentences that steered anything become codes, and the
rest are kept word for word. A field that format 1 could leave out gets the default that it had.

A state takes the new format when it is next saved. The journal is never rewritten, so one of its
blobs can hold lines of both formats.
"""

import re
import shlex
from collections.abc import Callable
from typing import Any

from remediation.kinds.kind import Json
from remediation.store.history_migration import history_of

_REASONS = {
    "a person ordered it": "ordered",
    "its next hop has moved, and the baseline's may be dead": "next_hop_moved",
    "no write explains its loss yet": "unexplained",
}
_PURPOSES = {
    "To bring Azure in line with the baseline": "restore",
    "If it is needed": "restore_if_needed",
    "If it is needed, deploy it again, then": "deploy_and_restore",
    "To approve what is live": "accept_live",
    "To approve what was kept": "accept_kept",
    "If it is meant to be gone": "retire",
    "To let Rulekeeper restore it, if it may write": "allow_restores",
    "Once the cause is mended": "replay_once_mended",
    "To restore without waiting for the Activity Log": "replay_without_log",
    "To try now": "replay_now",
    "Put the blob back, or give a new baseline": "mend_baseline",
    "If the change is meant": "pause_if_meant",
}
_TRAFFIC = re.compile(r"(Now|Was|Would) (open|closed?)(?:, (\w+): (.*)|: more besides)\.")
_TWO_WORD_EVENTS = ("not written", "taken back")
_UNKNOWN_TRAFFIC = "The effect on traffic is unknown: "


def state(old: Json) -> Json:
    defaults: Json = dict.fromkeys(("approved", "retired", "restores", "absent"), ())
    defaults |= dict.fromkeys(("mode", "moved_at", "unsettled_since"))
    defaults |= dict.fromkeys(("ordered_at", "log_read_at", "queued_since", "told_at", "due"))
    defaults |= {"protected": False, "version": 0}
    old = old | history_of(old, _reason)
    warning = old.get("warning")
    return (defaults | old) | {
        "base_body": old.get("frame"),
        "observation": old.get("look"),
        "items_moved_at": old.get("moved_at"),
        "only_denies_use": False,
        "accepted": {},
        "pins": {},
        "always": {},
        "order": None,
        "retry": _if_any(_retry, old.get("attempt")),
        "pending_write": _if_any(_pending_write, old.get("claim")),
        "failed_write": _if_any(_pending_write, old.get("unconfirmed")),
        "unanswered_on": None,
        "warning": warning and {"code": "recorded", "noun": warning[0], "detail": warning[1]},
        "verified_write": _if_any(_verified_write, old.get("landed")),
        "incident": _if_any(lambda it: _episode(it, old.get("result")), old.get("incident")),
        "result": _if_any(result, old.get("result")),
    }


def result(old: Json) -> Json:
    return old | {
        "changes": [*map(_change, old["changes"])],
        "cause": _if_any(_reason, old["cause"]),
        "notes": [_reason(old["note"])] if old["note"] else [],
        "effect": [*map(_traffic, old.get("effect", ()))],
        "undone": [*map(_traffic, old.get("undone", ()))],
    }


def replay(old: Json) -> Json:
    """Format 1 queued only replays, and kept their authors in the journal alone."""
    order: Json = {
        "by": "",
        "reason": "",
        "items": [],
        "plan_id": None,
        "pinned": None,
        "stored_at": None,
    }
    order |= dict.fromkeys(("despite_intents", "always", "undo", "replace"), False)
    tasks = [{"resource": resource} for resource in old["resources"]]
    return old | {"command": "replay", "order": order, "tasks": tasks}


def replay_result(old: Json) -> Json:
    return {"resource": old["resource"], "progress": "done", "result": result(old)}


def entry(old: Json) -> Json:
    what = old["what"]
    event, _, argument = (what, "", "") if what in _TWO_WORD_EVENTS else what.partition(" ")
    items = [item | {"reason": _reason(item["reason"])} for item in old["items"]]
    return old | {"event": event, "argument": argument, "items": items}


def notice(old: Json) -> Json:
    def is_traffic(line: str) -> bool:
        return bool(_TRAFFIC.fullmatch(line)) or line.startswith(_UNKNOWN_TRAFFIC)

    return old | {
        "text": [line for line in old["text"] if not is_traffic(line)],
        "traffic": [_traffic(line) for line in old["text"] if is_traffic(line)],
        "steps": [_step(*pair) for pair in old["steps"]],
        "recurring": any(line.startswith("To stop it at the source") for line in old["text"]),
    }


def _if_any(migrate: Callable[[Any], Json], old: Any) -> Json | None:
    return migrate(old) if old else None


def _reason(words: str) -> Json:
    return {"code": _REASONS[words]} if words in _REASONS else {"code": "recorded", "detail": words}


def _change(old: Json) -> Json:
    severity = "access_opened" if old["urgent"] and old["kind"] != "missing" else "other"
    return old | {
        "reason": _reason(old["reason"]),
        "severity": severity,
        "fingerprint": old["form"],
    }


def _failure(old: Json) -> Json:
    message = re.sub(r"^It gave up after \d+ attempts?\. ", "", old["message"])
    return old | {"action": old["remedy"], "message": message}


def _episode(old: Json, last: Json | None) -> Json:
    """All that was open on a resource was one incident."""
    link = {"incident": old["id"], "by": {"writer": None, "at": old["opened"], "by_name": False}}
    series = {"wipes": old["wipes"], "count": old["count"], "incident": old["id"]}
    return {"unrestored": False, **old} | {
        "series": [series] if old["wipes"] else [],
        "links": {change["name"].lower(): link for change in (last["changes"] if last else ())},
    }


def _retry(old: Json) -> Json:
    return old | {"failure": _failure(old["setback"])}


def _pending_write(old: Json) -> Json:
    if not old["changes"]:
        phase = "intended"
    elif old.get("unanswered"):
        phase = "sending" if old["etag"] else "resumed"
    else:
        phase = "running" if old["operation"] else "ended"
    return old | {
        "phase": phase,
        "ordered_by": old["holder"] if old["ordered"] else None,
        "changes": [*map(_change, old["changes"])],
        "failure": _if_any(_failure, old["setback"]),
    }


def _verified_write(old: Json) -> Json:
    return old | {"changes": [*map(_change, old["changes"])], "is_last_try": False}


def _traffic(line: str) -> Json:
    if not (match := _TRAFFIC.fullmatch(line)):
        why = line.removeprefix(_UNKNOWN_TRAFFIC).removesuffix(".")
        return {"tense": "now", "opened": None, "direction": "", "flow": why}
    tense, verb, direction, flow = match.groups("")
    return {"tense": tense.lower(), "opened": verb == "open", "direction": direction, "flow": flow}


def _step(purpose: str, command: str) -> Json:
    words = shlex.split(command)
    return {
        "purpose": _PURPOSES.get(purpose, "see_status"),
        "target": next((word for word in words if word.startswith("/")), ""),
        "plan_id": words[-1] if "--plan" in words else "",
    }
