"""Messages as CloudEvents. docs/api.md#events is their contract."""

from remediation.kinds.kind import Json
from remediation.model.notice import Tone
from remediation.model.snapshots import digest
from remediation.notify import wording
from remediation.notify.follow_ups import Message
from remediation.notify.incident_data import incident_data


def events_for(message: Message, console: str | None) -> list[Json]:
    """An incident that was over when it was first told of, as a wipe is, both opens and ends."""
    notice, data = message.notice, dict[str, object]()
    if incident := message.incident:
        subject = f"incidents/{incident.id}"
        types = [] if message.was_open else ["incident.opened"]
        types += ["incident.updated"] * (message.was_open and incident.is_open)
        types += ["incident.ended"] * (not incident.is_open)
        data = incident_data(incident).model_dump(mode="json")
        data["urgent"] = notice.tone is Tone.URGENT
        data["url"] = console and f"{console.rstrip('/')}/incident?incident={incident.id}"
    else:
        subject, types = "notices", ["notice"]
        data = {
            "title": notice.title,
            "about": notice.subject,
            "urgent": notice.tone is Tone.URGENT,
            "summary": list(notice.summary or notice.text),
            "next_steps": [wording.step(step)[1] for step in notice.steps],
        }
    at = max(each.at for each in message.covers)
    return [
        {
            "specversion": "1.0",
            "id": digest(notice.id, type_, at.isoformat()),
            "source": "/rulekeeper",
            "type": f"rulekeeper.{type_}",
            "subject": subject,
            "time": at.isoformat(),
            "datacontenttype": "application/json",
            "data": data,
        }
        for type_ in types
    ]
