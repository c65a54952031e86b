"""The action and the template: linted, and their scripts run against stand-ins for the services."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

from remediation.sandbox.example import RULES, rule
from remediation.sandbox.loopback import Loopback, Response
from tests.preflight.templates import nsg, save, template
from tests.tools import need
from tests.world import BUT_OPS, command, edited

ROOT = Path(__file__).parents[2]
ACTION, TEMPLATE = (ROOT / "pipelines" / name for name in ("action.yml", "azure-pipelines.yml"))
RDP = rule("allow-rdp", 310, "Allow", "*", "3389")
FILE = "the infra/main.json"
# Keeps one issue's comments in a file, as `gh api` would find them.
GH = """
import json, os, pathlib, sys
words, kept = sys.argv[1:], pathlib.Path(os.environ["RUNNER_TEMP"], "comments.json")
comments = json.loads(kept.read_text()) if kept.exists() else []
if os.environ["GH_TOKEN"] != "may write":
    sys.exit(1)
if "--method" not in words:
    print(json.dumps(comments))
    sys.exit()
body = pathlib.Path(words[-1].removeprefix("body=@")).read_text()
if "POST" in words:
    comments.append({"id": len(comments), "user": {"type": "Bot"}, "body": body})
else:
    comments[int(words[-3].rpartition("/")[2])]["body"] = body
kept.write_text(json.dumps(comments))
"""


def run(*words, **options):
    return subprocess.run(words, capture_output=True, text=True, timeout=120, **options)


def git(*words):
    done = run(need("git"), "-c", "user.name=a", "-c", "user.email=a@example.com", *words)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()


@pytest.fixture
def commit(tmp_path, monkeypatch):
    """In a repository whose first commit has the example's rules."""
    (tmp_path / "repository" / FILE).parent.mkdir(parents=True)
    monkeypatch.chdir(tmp_path / "repository")
    monkeypatch.setenv("GIT_CONFIG_GLOBAL", os.devnull)

    def commit(document, name=FILE):
        save(Path(), document, name)
        git("add", name)
        git("commit", "--allow-empty", "--message", "A change")

    git("init")
    commit(template(nsg(*RULES)))
    return commit


def since(revision, *options, file=FILE):
    return command("preflight", file, f"--base-ref={revision}", "--json", *options)


def test_the_older_code_and_its_parameters_come_from_git(commit):
    def source(value):
        return {"parameters": {"given": {"value": value}}}

    commit(template(nsg(edited(RDP, sourceAddressPrefix="[parameters('given')]"))))
    commit(source("192.0.2.0/24"), "prod.json")
    save(Path(), source("*"), "prod.json")
    assert since("HEAD", "--parameters=prod.json").json["findings"][0]["check"] == "opening"
    assert git("status", "--short") == "M prod.json"
    assert "no revision 'main2'" in since("main2").json["error"]


def test_a_file_that_was_absent_or_broken_is_new_and_one_that_git_lacks_has_no_past(commit):
    commit("{", "broken.json")
    commit(template(nsg(RDP)), "broken.json")
    commit(template(nsg(RDP)), "new.json")
    for name in ("broken.json", "new.json"):
        assert since("HEAD~2", file=name).json["findings"][0]["check"] == "opening"
    built = since("HEAD", file=save(Path(), template(nsg(RDP)), "built.json"))
    assert (built.status, "not in Git" in built.json["notes"][0]) == (0, True)


def steps_in(value):
    """Each step, also inside a template's conditions."""
    if isinstance(value, dict) and {"run", "bash", "task"} & value.keys():
        yield value
    elif isinstance(value, dict | list):
        for inner in value.values() if isinstance(value, dict) else value:
            yield from steps_in(inner)


def script_of(step):
    return step.get("run") or step.get("bash") or step["inputs"]["inlineScript"]


def example(heading):
    section = (ROOT / "docs/pipelines.md").read_text().partition(f"### {heading}\n")[2]
    return re.search(r"```yaml\n(.*?)```", section, re.DOTALL)[1]


def assert_clean(program, *words, **options):
    done = run(need(program), *words, **options)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.slow
def test_both_and_the_manuals_examples_pass_the_linters(tmp_path):
    for path in (ACTION, TEMPLATE):
        for step in steps_in(yaml.safe_load(path.read_text())):
            assert "${{" not in script_of(step), "an input must reach a script as a variable"
            assert_clean("shellcheck", "--shell=bash", "-", input=script_of(step))
    assert_clean("shellcheck", ACTION.parent / "paused-deployment.sh")
    first_keys = {next(iter(step)) for step in steps_in(yaml.safe_load(TEMPLATE.read_text()))}
    assert first_keys == {"bash", "task"}, "Azure Pipelines knows a step by its first key"
    pipeline = save(tmp_path, example("Azure Pipelines"), "pipeline.yml")
    assert_clean("check-jsonschema", "--builtin-schema=github-actions", ACTION)
    assert_clean(
        "check-jsonschema",
        *("--builtin-schema=azure-pipelines", "--data-transform=azure-pipelines"),
        *("--regex-variant=nonunicode", TEMPLATE, pipeline),
    )

    # actionlint checks a local action with the workflow that uses it. It reads no action's steps,
    # so those get a workflow of their own.
    workflows, action = tmp_path / ".github/workflows", yaml.safe_load(ACTION.read_text())
    workflows.mkdir(parents=True)
    (tmp_path / ".git").mkdir()
    (tmp_path / "pipelines").mkdir()
    save(tmp_path, ACTION.read_text(), "pipelines/action.yml")
    save(workflows, re.sub(r"OWNER/\S+", "./pipelines", example("GitHub Actions")), "manual.yml")
    save(workflows, (ACTION.parent / "patch-workflow.yml").read_text(), "patch.yml")
    inputs = {name: {"type": "string"} for name in action["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": action["runs"]["steps"]}
    steps = {"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"action": job}}
    save(workflows, yaml.dump(steps), "steps.yml")
    assert_clean("actionlint", cwd=tmp_path)


@pytest.fixture
def agent(tmp_path):
    """A temporary folder as it is after the step that installs, and a way to run a later one."""
    need("jq")
    programs = tmp_path / "rulekeeper" / "bin"
    programs.mkdir(parents=True)
    for name, code in {
        "rulekeeper": "from remediation.cli import main\nexit(main())",
        "gh": GH,
    }.items():
        save(programs, f"#!{sys.executable}\n{code}", name).chmod(0o755)
    usual = {"PATH": f"{programs}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": str(ROOT)}

    def take(step, values, **environ):
        given = {
            name: re.sub(r"\$\{\{ (.+?) }}|\$\((.+?)\)", lambda it: values[it[1] or it[2]], text)
            for name, text in step.get("env", {}).items()
        }
        script = ("bash", "-eo", "pipefail", "-c", script_of(step))
        return run(*script, env=usual | environ | given)

    return take


@pytest.mark.slow
def test_the_action_keeps_one_comment_and_ends_as_the_command_did(commit, agent, tmp_path):
    _, judge, comment, end = steps_in(yaml.safe_load(ACTION.read_text()))

    def pull_request(token="may write", arguments="--no-live\n\n--require-nsg\n"):
        output = save(tmp_path, "", "output")
        values = {"inputs.file": FILE, "inputs.arguments": arguments, "inputs.base-ref": ""}
        values |= {"inputs.token": token, "github.event.pull_request.number": "7"}
        values |= {"github.event.pull_request.base.sha": "0" * 40}
        environ = {"RUNNER_TEMP": str(tmp_path), "GITHUB_OUTPUT": str(output)}
        environ |= {"GITHUB_EVENT_NAME": "pull_request", "GITHUB_SHA": git("rev-parse", "HEAD")}
        environ |= {"GITHUB_STEP_SUMMARY": str(tmp_path / "summary"), "GITHUB_REPOSITORY": "a/b"}
        ran = agent(judge, values, **environ)
        assert ran.returncode == 0, ran.stderr
        pairs = (line.split("=", 1) for line in output.read_text().splitlines())
        values |= {f"steps.preflight.outputs.{name}": value for name, value in pairs}
        said = agent(comment, values, **environ)
        assert said.returncode == 0, said.stderr
        (kept,) = json.loads((tmp_path / "comments.json").read_text())
        return agent(end, values, **environ).returncode, kept["body"], said.stdout

    commit(template(nsg(*RULES, RDP)))
    status, body, _ = pull_request()
    assert (status, "`opening`" in body) == (1, True)
    assert "`opening`" in (tmp_path / "summary").read_text()

    commit(template(nsg(*BUT_OPS)))
    status, body, _ = pull_request()
    assert (status, "No findings" in body, "Would close" in body) == (0, True, True)

    status, _, said = pull_request(token="a fork's", arguments="--no-such-option")
    assert (status, said.startswith("::warning::")) == (2, True)


@pytest.mark.slow
def test_the_template_keeps_one_thread_and_ends_as_the_command_did(commit, agent, tmp_path):
    need("curl")
    _, prepare, judge, signed_in, post = steps_in(yaml.safe_load(TEMPLATE.read_text()))
    assert script_of(judge) == script_of(signed_in)
    threads = [{"id": 1, "comments": [{"isDeleted": True}]}]

    def azure_repos(request):
        assert request.headers["authorization"] == "Bearer token"
        path = request.path.removeprefix("/p/_apis/git/repositories/r/pullRequests/7/threads")
        if request.method == "POST":
            threads.append(json.loads(request.body) | {"id": 2})
        elif request.method == "PATCH":
            assert path == "/2/comments/1"
            threads[1]["comments"] = [json.loads(request.body)]
        return Response.json(200, {"value": threads})

    def pull_request(url):
        values = {"parameters.file": FILE, "convertToJson(parameters.arguments)": '["--no-live"]'}
        values |= {"parameters.comment": "True", "System.AccessToken": "token"}
        environ = {"AGENT_TEMPDIRECTORY": str(tmp_path), "BUILD_REASON": "PullRequest"}
        environ |= {"BUILD_REPOSITORY_PROVIDER": "TfsGit", "BUILD_REPOSITORY_ID": "r"}
        environ |= {"SYSTEM_COLLECTIONURI": f"{url}/", "SYSTEM_TEAMPROJECTID": "p"}
        environ |= {"SYSTEM_PULLREQUEST_PULLREQUESTID": "7"}
        ran = [agent(step, values, **environ) for step in (prepare, judge, post)]
        assert (ran[0].returncode, ran[2].returncode) == (0, 0), ran
        assert "##vso[task.uploadsummary]" in ran[2].stdout
        (_, own) = threads
        return ran[1].returncode, own["comments"][0]["content"]

    with Loopback(azure_repos) as server:
        commit(template(nsg(*RULES, RDP)))
        status, content = pull_request(server.url)
        assert (status, "`opening`" in content) == (1, True)
        commit(template(nsg(*BUT_OPS)))
        status, content = pull_request(server.url)
        assert (status, "Would close" in content) == (0, True)
