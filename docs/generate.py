"""Writes the reference from the code: `make docs`, or `python -m docs.generate`.

In a page, whatever stands between `<!--begin:NAME-->` and `<!--end-->` is replaced by that block.
"""

import json
import re
from collections import Counter
from pathlib import Path

import typer

from remediation.cli import SECTIONS, app
from remediation.notify.incident_data import IncidentData, IncidentItem, IncidentResource
from remediation.operations import responses
from remediation.operations.audit_formats import HistoryResponse
from remediation.operations.bulk.responses import BulkPreviewResponse, OrderDone
from remediation.operations.policy_file import json_schema
from remediation.settings import PREFIX, DecisionSettings, Settings
from remediation.web.api.app import description

DOCS = Path(__file__).parent
COMMANDS = typer.main.get_command(app).commands
REPEATED = " May be repeated."
IN_FULL = "Give orders"  # these commands change production, so the page has all of their help
OBJECTS = {
    "A result": responses.ResultResponse,
    "A change": responses.ChangeResponse,
    "A result of `status`": responses.ResourceStatusResponse,
    "A result of `undo`": responses.UndoResponse,
    "A result of `protect`, `import`, `accept` or `rollback`": responses.RevisionResponse,
    "A result of `pin` or `unpin`": responses.PinningResponse,
    "The output of `status`": responses.StatusResponse,
    "The output of `replay` or `sweep`": responses.ReplayResponse,
    "The output of `pause`": responses.PausedResponse,
    "The output of `resume`": responses.ResumedResponse,
    "The output of `history`": HistoryResponse,
    "The preview of an order for many resources": BulkPreviewResponse,
    "Such an order, once it is given,": OrderDone,
}
INCIDENT = {
    "An incident": IncidentData,
    "Each of its `resources`": IncidentResource,
    "Each of a resource's `items`": IncidentItem,
}


def parameters(command, kind):
    return [it for it in command.params if it.param_type_name == kind]


def value_of(parameter):
    name = (parameter.metavar or parameter.display_type_rich(ctx=None)).strip("<>[].")
    return name + "..." * (parameter.multiple or parameter.nargs < 0)


def spelling(option):
    names = "/".join([*option.opts, *option.secondary_opts])
    return names if option.is_flag else f"{names} {value_of(option)}"


def marked(text):
    """Help is plain text, so options and settings become code only here."""
    return re.sub(r"(`[^`]*`)|(--[a-z-]+|[A-Z]+_[A-Z_]+)", lambda it: it[1] or f"`{it[2]}`", text)


def paragraphs(command):
    return [marked(" ".join(it.split())) for it in command.help.split("\n\n")]


def line_of(option):
    default = f" The default is {option.default}." if option.default else ""
    return f"- `{spelling(option)}`: {marked(option.help.removesuffix(REPEATED))}{default}"


def listed(names):
    return ", ".join(f"`{name}`" for name in names)


def shared_lines():
    """The options that three commands or more have with the same meaning."""
    uses = Counter(line_of(it) for each in COMMANDS.values() for it in parameters(each, "option"))
    return [line for line, times in uses.most_common() if times >= 3]


def command_section(name, shared):
    command = COMMANDS[name]
    options = parameters(command, "option")
    usage = [
        name,
        *(
            value_of(it) if it.required else f"[{value_of(it)}]"
            for it in parameters(command, "argument")
        ),
        *(spelling(it) for it in options if it.required),
        *(f"[{it.opts[0]}]" for it in options if line_of(it) in shared and not it.required),
    ]
    own = "\n".join(line for it in options if (line := line_of(it)) not in shared)
    about = paragraphs(command) if command.rich_help_panel == IN_FULL else [command.summary]
    return "\n\n".join([f"### {name}", f"    {' '.join(usage)}", *about, own]).strip()


def commands():
    shared, parts = shared_lines(), []
    for title, names in SECTIONS.items():
        parts += [f"## {title}", *(command_section(name, shared) for name in names)]
    return "\n\n".join(parts)


def fields_of(objects):
    for title, model in objects.items():
        base = model.__base__.model_fields if model.__base__ in objects.values() else {}
        own = listed(name for name in model.model_fields if name not in base)
        yield f"- {title} {'also has' if base else 'has'} {own}."


def json_fields():
    """From the models or, where a command has none, from the paragraph of its help about JSON."""
    from_help = (
        f"- {text.replace('The JSON', f'The output of `{name}`', 1)}"
        for name, command in COMMANDS.items()
        for text in paragraphs(command)
        if text.startswith("The JSON has")
    )
    return "\n".join([*fields_of(OBJECTS), *from_help])


def settings(names):
    schema = Settings.model_json_schema()["properties"]

    def line(name):
        field = schema[name]
        default = field["default"]
        values = default if isinstance(default, list) else [] if default is None else [default]
        notes = listed(str(it).lower() for it in values)
        if "maximum" in field:
            notes += f"; from {field['minimum']} to {field['maximum']}"
        return f"- `{PREFIX}{name.upper()}`{notes and f' ({notes})'}: {field['description']}"

    return "\n".join(map(line, names))


def template():
    text = (DOCS.parent / "infra/main.bicep").read_text(encoding="utf-8")
    given, made = (
        listed(re.findall(rf"^{word} (\w+)", text, flags=re.M)) for word in ("param", "output")
    )
    return f"Its parameters are {given}.\n\nIts outputs are {made}."


def routes():
    """The first sentence of each route's summary. The routes with a key are told of apart."""
    return "\n".join(
        f"- `{method.upper()} /api{path}`: {operation['summary'].partition('. ')[0].rstrip('.')}."
        for path, methods in description()["paths"].items()
        for method, operation in methods.items()
        if "security" not in operation
    )


BLOCKS = {
    "shared-options": lambda: "\n".join(shared_lines()),
    "commands": commands,
    "json": json_fields,
    "connections": lambda: settings(
        name for name in Settings.model_fields if name not in DecisionSettings.model_fields
    ),
    "decisions": lambda: settings(DecisionSettings.model_fields),
    "template": template,
    "routes": routes,
    "incident": lambda: "\n".join(fields_of(INCIDENT)),
}


def filled(page):
    return re.sub(
        r"<!--begin:([\w-]+)-->.*?<!--end-->",
        lambda found: f"<!--begin:{found[1]}-->\n\n{BLOCKS[found[1]]()}\n\n<!--end-->",
        page.read_text(encoding="utf-8"),
        flags=re.S,
    )


def generated():
    """Each file that comes from the code, with the text that it should have."""
    pages = {DOCS / name: filled(DOCS / name) for name in ("commands.md", "settings.md", "api.md")}
    return pages | {DOCS / "policy.schema.json": json.dumps(json_schema(), indent=2) + "\n"}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
