"""The Function app's ways in. Each parses its input and calls one workflow.

The worker reads these annotations at run time, so this package must not postpone them. Each
function scales on instances of its own, so what only some of them need is imported when they run.
"""

import gc
import os
from collections.abc import Callable, Mapping
from functools import cache

import azure.functions as func

from remediation.azure.events import read_event, read_use
from remediation.clock import Clock
from remediation.errors import BadInputError
from remediation.notify import outbox
from remediation.reconciler.ingest import ingest_event
from remediation.services import Services
from remediation.store.messages import OUTBOX_QUEUE, WORK_QUEUE, parse_message
from remediation.telemetry.logs import Log
from remediation.web.api.paths import ROUTES, Route

log = Log(__name__)

STORAGE = "AzureWebJobsStorage"


@cache
def services_from_environment() -> Services:
    return Services.for_function(os.environ, Clock())


def blueprint(
    services: Callable[[], Services] = services_from_environment,
    environ: Mapping[str, str] = os.environ,
) -> func.Blueprint:
    """`bot` is called on each invocation, so that a bad setting fails a run, not the indexing."""
    # At the default, collecting among a large NSG's objects is over a third of a restore's time.
    gc.set_threshold(100_000)  # which lets about 50 MB of garbage wait
    functions = func.Blueprint()  # type: ignore[no-untyped-call]

    @functions.event_grid_trigger(arg_name="event")
    def hear_write(event: func.EventGridEvent) -> None:
        try:
            sent = _as_sent(event)
            write, used_in = read_event(sent), read_use(sent)
        except BadInputError as error:
            # Event Grid would retry for a day, and delay the good events behind it.
            log.warning("event ignored", problem=f"it {error}")
            return
        ingest_event(services(), write, used_in)

    @functions.queue_trigger(arg_name="message", queue_name=WORK_QUEUE, connection=STORAGE)
    def reconcile_resource(message: func.QueueMessage) -> None:
        from remediation.reconciler import worker

        worker.process_message(services(), parse_message(message.get_body()))

    @functions.queue_trigger(
        arg_name="message", queue_name=f"{WORK_QUEUE}-poison", connection=STORAGE
    )
    def tell_poison(message: func.QueueMessage) -> None:
        from remediation.reconciler import worker

        worker.process_poison(services(), message.get_body())

    @functions.queue_trigger(arg_name="message", queue_name=OUTBOX_QUEUE, connection=STORAGE)
    def send_outbox(message: func.QueueMessage) -> None:
        outbox.send_outbox(services())

    @functions.timer_trigger(arg_name="timer", schedule="0 */5 * * * *")
    def sweep(timer: func.TimerRequest) -> None:
        from remediation.reconciler.sweep import queue_sweep

        queue_sweep(services())

    @functions.route("replay", methods=["POST"], auth_level=func.AuthLevel.FUNCTION)
    def start_replay(req: func.HttpRequest) -> func.HttpResponse:
        from remediation.web.api import replays

        return replays.answer(replays.start, services, req)

    @functions.route("replay/{id}", methods=["GET"], auth_level=func.AuthLevel.FUNCTION)
    def replay_status(req: func.HttpRequest) -> func.HttpResponse:
        from remediation.web.api import replays

        return replays.answer(replays.follow, services, req)

    # The platform's sign-in takes the place of a key, and the console refuses without it.
    @functions.route(
        "console/{*path}", methods=["GET", "POST"], auth_level=func.AuthLevel.ANONYMOUS
    )
    def console(req: func.HttpRequest) -> func.HttpResponse:
        from remediation.web.console.app import serve

        return serve(req, services, environ)

    def add(route: Route) -> None:
        # Anonymous to the host, whose keys name nobody. `api` is the guard.
        @functions.function_name(route.name)
        @functions.route(
            f"v1/{route.path}", methods=[route.method], auth_level=func.AuthLevel.ANONYMOUS
        )
        def function(req: func.HttpRequest) -> func.HttpResponse:
            from remediation.web.api import app as api

            return api.serve(route, services, environ, req)

    for route in ROUTES:
        add(route)
    return functions


def _as_sent(event: func.EventGridEvent | func.CloudEvent) -> dict[str, object]:
    """A CloudEvent arrives as its own class, whatever the annotation says."""
    if isinstance(event, func.CloudEvent):
        type_, time = event.type, event.time
    else:
        type_, time = event.event_type, event.event_time
    return {
        "eventType": type_,
        "eventTime": time,
        "subject": event.subject,
        "data": event.get_json(),
    }
