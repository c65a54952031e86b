"""Bicep files, compiled by the user's own `bicep`.

It is told to restore no module: a file under review would choose which registry is called.
"""

import os
import re
import shutil
import subprocess
import tempfile
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from remediation.documents import check_size, decode, read_file
from remediation.errors import BadInputError, TooLargeError
from remediation.iac.readers.deployment import dig
from remediation.iac.readers.template import Template
from remediation.iac.readers.template.limits import MAX_BYTES
from remediation.iac.readers.template.parameters import parse_parameters
from remediation.iac.readers.template.text import Located, parse_text
from remediation.kinds.kind import Json
from remediation.words import clip, printable, some

SUFFIXES = (".bicep", ".bicepparam")
MAX_SECONDS = 120
_ERROR = re.compile(
    r"([^/\\\n]+)\((\d+),\d+\) : Error ([\w-]+): (.*?)(?: \[https:\S+\])?\r?$", re.M
)
_DECLARATION = re.compile(
    r"'''.*?(?:'''|\Z)|'(?:[^'\\\n]++|\\.)*+'?|//[^\n]*|/\*.*?(?:\*/|\Z)"
    r"|^[ \t]*+(resource|module)[ \t]+(\w+)[ \t]+'([^'@\n]*+)[^'\n]*+'([ \t]+existing)?",
    re.DOTALL | re.MULTILINE,
)


def compile_template(path: Path) -> Template:
    """From a `.bicep` file, or from a `.bicepparam` file with the template that it is for."""
    source = read_file(path)
    check_size(source, MAX_BYTES, " for Bicep")
    if path.suffix.lower() == ".bicep":
        document = _without_lines(parse_text(_run("build", path)))
        _locate(document, decode(source, errors="replace"))  # Bicep has taken it as it is
        return Template(document, "bicep")
    built = parse_text(_run("build-params", path))
    if not isinstance(text := dig(built, "templateJson"), str):
        raise BadInputError("it is for no template on this machine; give the template too")
    return Template(_without_lines(parse_text(text)), "bicep", _parameters(built))


def read_parameters(path: Path) -> Json:
    """From a JSON or a `.bicepparam` file."""
    data = read_file(path)
    if path.suffix.lower() == ".bicepparam":
        return _parameters(parse_text(_run("build-params", path)))
    return parse_parameters(decode(data))


def _parameters(built: Any) -> Json:
    return parse_parameters(str(dig(built, "parametersJson")))


def _run(command: str, path: Path) -> str:
    # `az bicep` is not run, since it downloads and checks for updates. The copy it keeps will do.
    kept_by_az = Path(os.environ.get("AZURE_CONFIG_DIR") or Path.home() / ".azure") / "bin"
    if not (program := shutil.which("bicep") or shutil.which("bicep", path=kept_by_az)):
        raise BadInputError(
            "it is Bicep, and `bicep` is not on PATH; run `az bicep install`, or give the JSON"
        )
    with tempfile.TemporaryFile() as output:
        try:
            done = subprocess.run(
                [program, command, path.absolute(), "--stdout", "--no-restore"],
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.PIPE,
                timeout=MAX_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise TooLargeError(f"bicep took more than the limit of {MAX_SECONDS} s") from None
        except OSError as error:
            raise BadInputError(f"{program} can't be run: {error.strerror}") from None
        if done.returncode:
            raise BadInputError(_refusal(decode(done.stderr, errors="replace"), done.returncode))
        output.seek(0)
        compiled = output.read(MAX_BYTES + 1)
    check_size(compiled, MAX_BYTES, " for a template")
    return decode(compiled)


def _refusal(report: str, status: int) -> str:
    errors = _ERROR.findall(report)
    if any(code == "BCP190" for _, _, code, _ in errors):
        return "it uses a module from a registry that is not restored; run `bicep restore` on it"
    # Bicep quotes the value that it objects to, and in a parameter file that may be a secret.
    lines = [
        f"{file}, line {line}: {code}" + ("" if file.endswith("param") else f" {clip(text, 200)}")
        for file, line, code, text in errors
    ]
    if not lines:
        return f"bicep ended with status {status}; run it on the file to see why"
    return printable(f"bicep can't compile it: {some(lines)}")


def _without_lines(document: Json) -> Json:
    """The lines and positions in what Bicep wrote would mean nothing to the user."""
    for key, resource in _resources(document):
        resource.line = None
        resource.label = key if isinstance(key, str) else _last_type(resource)
        _without_lines(dig(resource, "properties", "template"))
    return document


def _resources(document: Any) -> Iterator[tuple[Any, Located]]:
    found = dig(document, "resources") or []
    pairs = found.items() if isinstance(found, dict) else enumerate(found)
    return ((key, resource) for key, resource in pairs if isinstance(resource, Located))


def _last_type(resource: Json) -> str:
    return str(dig(resource, "type")).rpartition("/")[2]


def _locate(document: Json, source: str) -> None:
    """Give each resource the name and line of its declaration, where there is no doubt which."""
    declared: dict[str, list[tuple[str, int, bool]]] = defaultdict(list)
    line, position = 1, 0
    for match in _DECLARATION.finditer(source):
        if match[1] and not match[4]:
            line, position = line + source.count("\n", position, match.start()), match.start()
            type_ = "deployments" if match[1] == "module" else match[3].rpartition("/")[2]
            is_plain = match[1] == "resource" and "/" in match[3]
            declared[type_.lower()].append((match[2], line, is_plain))

    compiled = defaultdict(list)
    for _, resource in _resources(document):
        if not dig(resource, "existing"):
            compiled[_last_type(resource).lower()].append(resource)
    for type_, resources in compiled.items():
        # Bicep keeps their order, but not between plain ones and those nested in a parent.
        if len(resources) == len(theirs := declared[type_]) and len({t[2] for t in theirs}) == 1:
            for resource, (name, line, _) in zip(resources, theirs, strict=True):
                resource.label, resource.line = name, line
