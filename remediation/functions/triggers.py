"""The Function app's triggers. Each parses its input and hands it to one function.

The worker reads these annotations at run time, so this package must not postpone them. The HTTP
and Event Grid functions share instances, and each other function has its own, so what only some of
them need is imported when they run.
"""

import gc
import os
from collections.abc import Callable, Mapping
from functools import cache

import azure.functions as func

from remediation.azure.events import read_event, read_use
from remediation.clock import Clock
from remediation.errors import BadInputError
from remediation.reconciler.ingest import ingest_event
from remediation.services import Services
from remediation.settings import Settings
from remediation.store.messages import (
    OUTBOX_QUEUE,
    SWEEP_QUEUE,
    WORK_QUEUE,
    OrderMessage,
    parse_destination,
    parse_message,
    parse_sweep,
)
from remediation.telemetry.logs import Log, logging_for
from remediation.web.api.paths import KEY_ROUTES, ROUTES, Route

log = Log(__name__)

STORAGE = "AzureWebJobsStorage"
_KEY_ROUTES = "RULEKEEPER_KEY_ROUTES"


@cache
def services_from_environment() -> Services:
    return Services.for_function(os.environ, Clock())


def blueprint(
    services: Callable[[], Services] = services_from_environment,
    environ: Mapping[str, str] = os.environ,
) -> func.Blueprint:
    """Each invocation calls `services`, so that a bad setting fails a run, not the indexing."""
    # At the default, collecting among a large NSG's objects is over a third of a restore's time.
    gc.set_threshold(100_000)  # which lets about 50 MB of garbage wait
    functions = func.Blueprint()  # type: ignore[no-untyped-call]

    @functions.event_grid_trigger(arg_name="event")
    def hear_write(event: func.EventGridEvent) -> None:
        try:
            sent = _event_json(event)
            write, used_in = read_event(sent), read_use(sent)
        except BadInputError as error:
            # Event Grid would retry for a day, and delay the good events behind it.
            log.warning("event ignored", problem=f"it {error}")
            return
        ingest_event(services(), write, used_in)

    @functions.queue_trigger(arg_name="message", queue_name=WORK_QUEUE, connection=STORAGE)
    def reconcile_resource(message: func.QueueMessage) -> None:
        from remediation.reconciler import worker

        if isinstance(work := parse_message(message.get_body()), OrderMessage):
            from remediation.operations.bulk import queue

            queue.process_message(services(), work)
        else:
            worker.process_message(services(), work)

    @functions.queue_trigger(
        arg_name="message", queue_name=f"{WORK_QUEUE}-poison", connection=STORAGE
    )
    def tell_poison(message: func.QueueMessage) -> None:
        from remediation.reconciler import worker

        worker.process_poison(services(), message.get_body())

    @functions.queue_trigger(arg_name="message", queue_name=OUTBOX_QUEUE, connection=STORAGE)
    def send_outbox(message: func.QueueMessage) -> None:
        from remediation.notify import sender

        sender.send_outbox(services(), parse_destination(message.get_body()))

    @functions.timer_trigger(arg_name="timer", schedule="0 */5 * * * *")
    def sweep(timer: func.TimerRequest, context: func.Context) -> None:
        from remediation.reconciler.sweep import queue_sweeps

        with logging_for(context):
            queue_sweeps(services())

    @functions.queue_trigger(arg_name="message", queue_name=SWEEP_QUEUE, connection=STORAGE)
    def sweep_subscription(message: func.QueueMessage, context: func.Context) -> None:
        from remediation.reconciler.sweep import sweep_subscription

        with logging_for(context):
            sweep_subscription(services(), parse_sweep(message.get_body()))

    @functions.queue_trigger(
        arg_name="message", queue_name=f"{SWEEP_QUEUE}-poison", connection=STORAGE
    )
    def drop_failed_sweep(message: func.QueueMessage) -> None:
        # The next round tries again, and tells of a subscription that keeps missing its sweeps.
        log.warning("poison message", queue=SWEEP_QUEUE)

    # The platform's sign-in takes the place of a key, and the console refuses without it.
    @functions.route(
        "console/{*path}", methods=["GET", "POST"], auth_level=func.AuthLevel.ANONYMOUS
    )
    def console(req: func.HttpRequest, context: func.Context) -> func.HttpResponse:
        from remediation.web.console.app import serve

        with logging_for(context):
            return serve(req, services, environ)

    def add_route(route: Route) -> None:
        # A route that takes a token is anonymous to the host, and `api.serve` admits its callers.
        level = func.AuthLevel.FUNCTION if route.by_key else func.AuthLevel.ANONYMOUS

        @functions.function_name(route.name)
        @functions.route(route.full_path, methods=[route.method], auth_level=level)
        def function(req: func.HttpRequest, context: func.Context) -> func.HttpResponse:
            from remediation.web.api import app as api

            with logging_for(context):
                return api.serve(route, services, environ, req)

    for route in ROUTES + (KEY_ROUTES if _takes_keys(environ) else ()):
        add_route(route)
    return functions


def _takes_keys(environ: Mapping[str, str]) -> bool:
    """A value that can't be read opens nothing, and each run reports it."""
    try:
        return Settings.read({_KEY_ROUTES: environ.get(_KEY_ROUTES, "")}).key_routes
    except BadInputError:
        return False


def _event_json(event: "func.EventGridEvent | func.CloudEvent") -> dict[str, object]:
    """A CloudEvent arrives as its own class, which the worker's own azure-functions may lack."""
    if isinstance(event, func.EventGridEvent):
        type_, time = event.event_type, event.event_time
    else:
        type_, time = event.type, event.time
    return {
        "eventType": type_,
        "eventTime": time,
        "subject": event.subject,
        "data": event.get_json(),
    }
