"""Out of the outbox, at a pace that the destination accepts. Each has a sender of its own."""

from collections.abc import Callable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from remediation.azure.event_topic import EventTopic
from remediation.azure.teams_webhook import Webhook
from remediation.errors import BusyError, DamagedError, DeliveryError
from remediation.model.steps import Purpose, Step
from remediation.notify.cards import card_for, digest_for, digest_size
from remediation.notify.events import events_for
from remediation.notify.follow_ups import Mail, Message
from remediation.notify.outbox import alert, destinations
from remediation.services import Services
from remediation.store.outbox import TEAMS, TOPIC, Outbox, Sender, SenderState, Waiting
from remediation.telemetry import signals
from remediation.telemetry.logs import Log

log = Log(__name__)

# Teams takes 25 posts in 300 s. Ten at once and then one every 30 s make 20 at most.
_WINDOW = timedelta(seconds=300)
_AT_ONCE = 10
_SPACING = timedelta(seconds=30)
_DIGEST_FROM = 6
_DIGEST_MOST = 60
# While a large incident grows, each of its notices would have the whole outbox listed.
_LARGE, _BREATH = 50, timedelta(seconds=2)

_Deliver = Callable[[Mail, list[Message], bool], list[Message]]
"""Sends the first of the messages or, in haste, several. Returns those that it sent."""


def send_outbox(
    services: Services, destination: str = TEAMS, *, at_once: bool = False
) -> SenderState | None:
    """Send what is due. Returns how sending stands if some of that has to stay."""
    outbox = services.store.outbox.to(destination)
    if (deliver := _way_to(services, destination)) is None:
        if destination not in destinations(services):
            _hand_over(services, outbox)
        return None
    # Each notice of a burst wakes a sender, so this comes before any listing.
    if _is_resting(services, sending := outbox.sending()):
        return sending
    unreadable = partial(_tell_of_loss, services)
    if not (waiting := outbox.waiting(unreadable)):
        return None
    if 1 < len(waiting) < _LARGE:  # while an incident's notices gather, each would take the lease
        mail = Mail(services, outbox, unreadable, at_once)
        if not mail.messages(waiting, 1):
            if mail.come_back_at:
                services.store.queues.wake_sender(mail.come_back_at, destination)
            return None
    try:
        with outbox.sender(services.clock, is_first=sending == SenderState()) as sender:
            if sender.sending != sending:  # another has sent since
                waiting = outbox.waiting(unreadable)
            return _send(services, outbox, sender, deliver, waiting, at_once=at_once)
    except BusyError:  # the other sender may have listed the outbox before our notice came
        services.store.queues.wake_sender(services.clock.now() + timedelta(seconds=5), destination)
        return None


def _way_to(services: Services, destination: str) -> _Deliver | None:
    if destination == TOPIC:
        return partial(_publish, services.topic) if services.topic else None
    channel = destination.removeprefix(f"{TEAMS}-")
    webhook = services.webhook if destination == TEAMS else services.channels.get(channel)
    return partial(_post, webhook) if webhook else None


def _post(webhook: Webhook, mail: Mail, messages: list[Message], in_haste: bool) -> list[Message]:
    notices, console = [each.notice for each in messages], mail.services.installation.console_url
    size = digest_size(notices) if in_haste or len(notices) >= _DIGEST_FROM else 1
    if size > 1:
        card = digest_for(notices[:size], console)
    else:
        card = card_for(notices[0], console, mail.names(notices[0]))
    with signals.span("send card", notices=size):
        webhook.post(card)
    return messages[: max(size, 1)]


def _publish(topic: EventTopic, mail: Mail, messages: list[Message], _: bool) -> list[Message]:
    with signals.span("send event"):
        topic.publish(events_for(messages[0], mail.services.installation.console_url))
    return messages[:1]


def _is_resting(services: Services, sending: SenderState) -> bool:
    """Whoever set the time had a notice left, and asked to be woken at it."""
    return sending.retry_at is not None and services.clock.now() < sending.retry_at


def _send(
    services: Services,
    outbox: Outbox,
    sender: Sender,
    deliver: _Deliver,
    waiting: list[Waiting],
    *,
    at_once: bool,
) -> SenderState | None:
    unreadable, is_paced = partial(_tell_of_loss, services), outbox.destination != TOPIC

    def come_back(sending: SenderState) -> SenderState:
        sender.record(sending)
        services.store.queues.wake_sender(sending.retry_at, outbox.destination)
        return sending

    while waiting:
        now, sending = services.clock.now(), sender.sending
        if _is_resting(services, sending):
            return sending
        recent = tuple(at for at in sending.recent if at > now - _WINDOW)[-_AT_ONCE:]
        crowded = is_paced and len(recent) >= _AT_ONCE
        if crowded and now < recent[-1] + _SPACING:
            return come_back(replace(sending, retry_at=recent[-1] + _SPACING))

        mail = Mail(services, outbox, unreadable, at_once)
        if not (messages := mail.messages(waiting, _DIGEST_MOST if is_paced else 1)):
            if len(waiting) >= _LARGE and now < max(each.at for each in waiting) + _BREATH:
                come_back(replace(sending, retry_at=now + _BREATH))
            elif mail.come_back_at:
                services.store.queues.wake_sender(mail.come_back_at, outbox.destination)
            break
        try:
            sent = deliver(mail, messages, crowded)
        except DeliveryError as error:
            log.warning("card not sent", problem=str(error), destination=outbox.destination)
            back_off = min(
                max(services.settings.retry_seconds, 1) * 2 ** min(sending.failures, 10), 600
            )
            retry_at = services.clock.now() + timedelta(seconds=max(back_off, error.retry_after))
            return come_back(SenderState(recent, sending.failures + 1, str(error), retry_at))
        for message in sent:
            mail.done(message)
        # Last, since a sender that has read this trusts the listing that it made afterwards.
        sender.record(SenderState((*recent, now)))
        if sum(len(message.covers) for message in sent) == len(waiting):
            break  # whatever has come since wakes a sender of its own
        waiting = outbox.waiting(unreadable)
    return None


def _hand_over(services: Services, outbox: Outbox) -> None:
    """A channel's cards go to the default one once its URL is gone. Events go with their topic."""
    if outbox.destination == TEAMS or not (
        outbox.destination == TOPIC or services.installation.has_teams
    ):
        return
    for notice in outbox.all():
        if outbox.destination != TOPIC:
            outbox.to(TEAMS).add(notice)
        outbox.remove(notice)
    services.store.queues.wake_sender()


def _tell_of_loss(services: Services, error: DamagedError) -> None:
    text = f"It is kept in the outbox, unsent, since {error}."
    alert(services, "A card can't be read", "rulekeeper-outbox", text, Step(Purpose.SEE_STATUS))
