"""One run of the command: its surroundings, the shared options, and its exit status."""

import getpass
import json
import os
import shlex
import sys
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from contextvars import ContextVar
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from importlib.metadata import version
from typing import Annotated, Any

import typer

from remediation.cli.render import say, warn
from remediation.cli.repeats import Commands
from remediation.clock import Clock
from remediation.errors import BadInputError, DamagedError, RefusedError, RulekeeperError
from remediation.model.orders import Order
from remediation.model.resource_id import ResourceId
from remediation.model.short_names import ShortNames, is_short_name
from remediation.notify.sender import send_outbox
from remediation.parallel import parallel_map
from remediation.services import Services, signed_in_as
from remediation.settings import PREFIX
from remediation.store.outbox import SenderState
from remediation.words import LONGEST_REASON, count, printable

DONE, OPEN, BAD_INPUT = 0, 1, 2


def full_id(context: typer.Context, given: Any) -> Any:
    """The callback of each argument that names resources, so that all take short names."""
    return _for_each(given, session_of(context).full_id)


def file_or_full_id(context: typer.Context, given: Any) -> Any:
    """Likewise where a file may be meant. One that exists goes first."""
    session = session_of(context)

    def resolve(text: str) -> str:
        is_file = text == "-" or os.path.exists(text)  # noqa: PTH110 - Path's can raise
        return text if is_file else session.full_id(text, if_known=True)

    return _for_each(given, resolve)


def _for_each(given: str | Sequence[str] | None, resolve: Callable[[str], str]) -> object:
    return resolve(given) if isinstance(given, str) else given and [*map(resolve, given)]


_ID_HELP = "A resource's id, or its short name, such as nsg-app or rg-net/nsg-app."
Id = Annotated[str, typer.Argument(metavar="ID", help=_ID_HELP, callback=full_id)]
AnyScope = Annotated[
    str | None,
    typer.Argument(
        metavar="SCOPE",
        callback=full_id,
        help="A subscription, resource group or resource. The default is everything.",
    ),
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as one JSON object.")]
Apply = Annotated[
    bool,
    typer.Option("--apply", help="Write to Azure. Without it, the command only shows a preview."),
]
DryRun = Annotated[
    bool, typer.Option("--dry-run", help="Show what would change, and change nothing.")
]
Reason = Annotated[
    str,
    typer.Option(
        "--reason", metavar="TEXT", help="Record this reason in the journal.", show_default=False
    ),
]
By = Annotated[
    str | None,
    typer.Option(
        "--by", metavar="TEXT", help="Record this note beside your identity. Nothing verifies it."
    ),
]
Items = Annotated[
    list[str] | None,
    typer.Option("--item", metavar="NAME", help="Act only on this item. May be repeated."),
]
PlanId = Annotated[
    str | None,
    typer.Option(
        "--plan",
        metavar="PLAN",
        help="Refuse the order if anything has changed since the preview that printed this "
        "plan id.",
    ),
]
DespiteIntents = Annotated[
    bool,
    typer.Option(
        "--despite-intents", help="Go ahead even if the new baseline violates the stored intents."
    ),
]

app = typer.Typer(
    cls=Commands,
    help="Rulekeeper undoes wipes and never undoes decisions.",
    epilog="`rulekeeper COMMAND --help` explains a command. The exit status is 0 if "
    "nothing is left to do, 1 if something differs, is held or has failed, and 2 "
    "for bad input or settings.",
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)


def _show_version(asked: bool) -> None:
    if asked:
        say(f"rulekeeper {version('rulekeeper')}")
        raise typer.Exit


@app.callback()
def _options(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


@dataclass
class Session:
    environ: Mapping[str, str]
    clock: Clock

    @cached_property
    def services(self) -> Services:
        return Services.for_command(self.environ, self.clock)

    @cached_property
    def _names(self) -> ShortNames:
        return ShortNames(self.services.store.states.resources())

    def full_id(self, text: str, *, if_known: bool = False) -> str:
        """What is no short name comes back as it is, and so does what follows an @."""
        name, at, rest = text.partition("@")
        if not (is_short_name(name) and self.environ.get(f"{PREFIX}STORAGE")):
            return text
        if if_known and name not in self._names:
            return text
        resource = self._names.resolve(name)
        stored = self.services.store.states.summary(resource)  # which has the id in its own case
        return (stored.resource if stored else resource).text + at + rest

    def send_cards(self) -> None:
        """After the result is printed, so that Teams holds nothing up."""
        waiting = self.services.store.outbox.counts()
        for left in filter(None, parallel_map(self._send_to, waiting)):
            cards = count(self.services.store.outbox.count(), "card")
            warn(f"{cards} in the outbox will be sent later. {left.problem}".strip())

    def _send_to(self, destination: str) -> SenderState | None:
        """It waits once, briefly."""
        left = send_outbox(self.services, destination, at_once=True)
        if left and left.retry_at and left.retry_at < self.clock.now() + timedelta(seconds=10):
            self.clock.sleep_until(left.retry_at)
            left = send_outbox(self.services, destination, at_once=True)
        return left


_running: ContextVar[Session] = ContextVar("session")


def session_of(context: typer.Context) -> Session:
    assert isinstance(context.obj, Session)
    return context.obj


def order_from(
    by: str | None,
    reason: str,
    items: Sequence[str] | None = None,
    plan: str | None = None,
    *,
    despite_intents: bool = False,
) -> Order:
    if max(len(by or ""), len(reason)) > LONGEST_REASON:
        raise BadInputError(f"--by and --reason take at most {LONGEST_REASON} characters")
    if plan is not None and not plan.strip():
        raise BadInputError("--plan is empty; give the one that the preview printed")
    keys = frozenset(item.strip().lower() for item in items or ())
    return Order(
        _author(printable(by or "").strip()),
        printable(reason),
        items=keys,
        plan_id=plan,
        despite_intents=despite_intents,
    )


def _author(note: str) -> str:
    """The one name that the journal, cards and pages give, so none can pass a note off as more."""
    if name := signed_in_as(_running.get().environ):
        return f"{name} (note: {note})" if note else name
    with suppress(OSError, KeyError):  # a container's user may have no name
        note = note or printable(getpass.getuser())
    return f"{note or 'unknown'} (unverified)"


def command_for(name: str, resource: ResourceId, order: Order) -> str:
    items = (word for key in sorted(order.items) for word in ("--item", key))
    return shlex.join(
        ["rulekeeper", name, resource.text, *items, *["--despite-intents"] * order.despite_intents]
    )


def run(arguments: Sequence[str], session: Session) -> int:
    _running.set(session)
    try:
        status: int | None = app(
            list(arguments) or ["--help"], "rulekeeper", obj=session, standalone_mode=False
        )
        sys.stdout.flush()
        return status or DONE
    except typer.TyperException as error:
        problem, status = (
            f"{error.format_message().replace('Value error, ', '').rstrip('.')}; see --help",
            BAD_INPUT,
        )
    except RulekeeperError as error:
        is_open = isinstance(error, RefusedError | DamagedError)
        problem, status = str(error), OPEN if is_open else BAD_INPUT
    except OSError as error:
        problem, status = f"the output could not be written: {error.strerror}", BAD_INPUT
    except typer.Abort:
        problem, status = "interrupted", 130
    warn(problem)
    if "--json" in arguments:
        say(json.dumps({"error": problem}))
    return status
