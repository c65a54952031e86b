"""The manual's links lead somewhere, and its reference has all that a user can type or set."""

import ast
import re
from pathlib import Path

import pytest
import typer

from docs.generate import generated
from remediation.azure.arm import API_VERSION
from remediation.cli import app
from remediation.model.plan import Action, ChangeKind, Outcome, Severity
from remediation.model.policy import NamedWriter, Scope, Selection
from remediation.model.queued_orders import Progress
from remediation.settings import PREFIX, Settings
from remediation.web.api.app import description
from tests.world import command

ROOT = Path(__file__).parent.parent
README, DOCS = ROOT / "README.md", ROOT / "docs"
PACKAGE, ARCHITECTURE = ROOT / "remediation", DOCS / "architecture.md"
PAGES = [README, *sorted(DOCS.glob("*.md"))]
COMMANDS = typer.main.get_command(app).commands
SOURCE = [
    path
    for folder in ("remediation", "hooks", "infra", "benchmarks")
    for path in (ROOT / folder).rglob("*")
    if path.suffix in (".py", ".bicep", ".json", ".yaml", ".html")
]


def read(*paths):
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def prose(page):
    return re.sub(r"^```.*?^```", "", read(page), flags=re.M | re.S)


def anchors(page):
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), flags=re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page, link):
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors(target))


def missing(names, text):
    return sorted(it for it in names if not re.search(rf"(?<![\w-]){re.escape(it)}(?![\w-])", text))


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_relative_link_and_anchor_resolves(page):
    links = re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page))
    assert [link for link in links if not leads_somewhere(page, link)] == []


def test_every_page_that_the_source_names_exists():
    others = [
        ROOT / "azure.yaml",
        *(ROOT / "tests").rglob("*.py"),
        *(ROOT / "pipelines").glob("*.*"),
    ]
    links = set(re.findall(r"\bdocs/[\w-]+\.md(?:#[\w-]+)?", read(*SOURCE, *others)))
    assert "docs/deploying.md" in links
    assert [link for link in links if not leads_somewhere(README, link)] == []


def test_the_readme_lists_every_page():
    assert missing((f"docs/{page.name}" for page in PAGES[1:]), read(README)) == []


def test_what_is_generated_from_the_code_is_up_to_date():
    stale = [path.name for path, text in generated().items() if read(path) != text]
    assert stale == [], "Run `make docs`, and commit the result."


def test_every_command_and_option_is_in_the_reference():
    page = read(DOCS / "commands.md")
    assert COMMANDS.keys() - anchors(DOCS / "commands.md") == set()
    for name, found in COMMANDS.items():
        section = page.partition(f"\n### {name}\n")[2].partition("\n#")[0]
        options = {it for each in found.params for it in (*each.opts, *each.secondary_opts)}
        assert missing((it for it in options if it.startswith("--")), section) == [], name


def test_every_help_text_is_a_sentence_and_says_if_its_option_repeats():
    for name, found in COMMANDS.items():
        for each in found.params:
            assert re.fullmatch(r"[A-Z].*\.", each.help or ""), (name, each.name)
            assert each.help.endswith("May be repeated.") == each.multiple, (name, each.name)


def test_the_reference_has_every_value_of_the_json():
    values = [*Outcome, *ChangeKind, *Action, *Severity, *Progress]
    assert missing(values, read(DOCS / "commands.md").partition("\n## JSON\n")[2]) == []


def test_the_reference_has_every_key_of_the_policy():
    keys = [key for part in (NamedWriter, Scope, Selection) for key in part.model_fields]
    section = read(DOCS / "formats.md").partition("## The policy file")[2].partition("\n#")[0]
    assert missing(keys, section) == []


def test_every_example_has_only_options_of_its_command():
    examples = re.findall(r"(?:^|[ `])rulekeeper ([a-z]+) ([^\n`|#]*)", read(*PAGES), flags=re.M)
    examples = [(name, rest) for name, rest in examples if name in COMMANDS]
    assert len(examples) > 20
    for name, rest in examples:
        known = {it for each in COMMANDS[name].params for it in (*each.opts, *each.secondary_opts)}
        assert set(re.findall(r"(?<!\S)--[a-z-]+", rest)) <= known, f"{name} {rest}"


def test_every_setting_is_in_the_reference():
    names = {PREFIX + name.upper() for name in Settings.model_fields}
    product = (path for path in SOURCE if not path.is_relative_to(ROOT / "benchmarks"))
    names |= set(re.findall(rf"\b{PREFIX}[A-Z_]+", read(*product)))
    names |= set(re.findall(r"^(?:param|output) (\w+)", read(ROOT / "infra/main.bicep"), re.M))
    names.discard(f"{PREFIX}TEAMS_WEBHOOK_NAME")  # the page has <NAME>
    assert {"RULEKEEPER_PROTECT", "subscribeToEvents"} <= names
    assert missing(names, read(DOCS / "settings.md")) == []


def test_the_reference_has_the_version_of_the_network_api_that_is_used():
    assert f"the default, {API_VERSION}." in read(DOCS / "settings.md")


def test_the_examples_of_files_are_read_and_agree(tmp_path):
    blocks = re.findall(r"^```(csv|yaml)\n(.*?)^```", read(DOCS / "formats.md"), re.M | re.S)
    sheet, rule_list, intents = (tmp_path / f"{n}.{it[0]}" for n, it in enumerate(blocks))
    for path, (_, text) in zip((sheet, rule_list, intents), blocks, strict=True):
        path.write_text(text, encoding="utf-8")

    flows = command("check", intents, sheet, "--json").json["flows"]
    assert [flow["verdict"] for flow in flows] == ["holds", "holds"]
    (result,) = command("diff", sheet, rule_list, "--json").json["results"]
    assert [(it["name"], it["kind"]) for it in result["changes"]] == [("deny-rest", "missing")]


def test_every_container_and_queue_is_in_the_architecture():
    stored = read(*(PACKAGE / "store").glob("*.py"))
    names = set(re.findall(r'"(rulekeeper-[a-z-]*[a-z])"', stored))
    assert "rulekeeper-state" in names
    assert missing(names, read(ARCHITECTURE)) == []


def test_every_route_is_in_the_reference():
    routes = description()["paths"]
    assert missing((f"/api{route}" for route in routes), read(DOCS / "api.md")) == []


def defined_in(path):
    for node in ast.walk(ast.parse(read(path))):
        if isinstance(node, ast.FunctionDef | ast.ClassDef):
            yield node.name
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def exists(reference):
    """A path from the package or from the root, and after `::` a name that the file defines."""
    path, _, name = reference.partition("::")
    found = [it for it in (PACKAGE / path, ROOT / path) if it.exists()]
    return bool(found) and (not name or name in defined_in(found[0]))


def test_every_file_and_function_that_the_architecture_names_exists():
    spans = set(re.findall(r"`([^`]+)`", read(ARCHITECTURE))) - {"file.py::name"}
    references = {it for it in spans if re.fullmatch(r"[\w./-]+(/|\.py|\.txt|\.toml|::\w+)", it)}
    assert "reconciler/reconcile.py::reconcile" in references
    assert sorted(it for it in references if not exists(it)) == []

    defined = {name for path in PACKAGE.rglob("*.py") for name in defined_in(path)}
    names = {it for it in spans if re.fullmatch(r"[a-z]+(_[a-z]+)+|([A-Z][a-z]+)+", it)}
    assert "run_reconcile" in defined
    assert names - defined == set()


def first_column(heading):
    section = read(ARCHITECTURE).partition(f"\n## {heading}\n")[2].partition("\n#")[0]
    return re.findall(r"^\| `([^`]+)`", section, flags=re.M)


def test_the_architecture_lists_every_package_and_check():
    packages = [path.parent.name for path in PACKAGE.glob("*/__init__.py")]
    assert sorted(first_column("The packages")) == sorted(packages)
    targets = re.findall(r"^([\w-]+):.*##", read(ROOT / "Makefile"), flags=re.M)
    checks = {f"make {it}" for it in targets if it not in ("demo", "docs", "requirements")}
    assert set(first_column("Checks")) == checks | {".ci/run"}
