"""Runs a command just inside each stated limit and just past it, with memory and time capped.

python -m benchmarks.limits [WORD...]    # only the limits that have one of these words
"""

import json
import os
import re
import resource
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from benchmarks import large_files as files

MB = 2**20
MEMORY = 1024 * MB  # of address space
SECONDS = 60  # of the processor
PREPARATION = 120  # more, in which `large_requests` fills a store
QUICK = 5  # for a refusal
STALLED = 900  # seconds on the clock, for a command that waits and so uses no processor
UNKNOWN = "past the work limit"


class Limit(NamedTuple):
    name: str
    command: Callable[[int], tuple] | str
    """One of `large_files`, or the name of one of `large_requests`."""
    inside: int | None
    past: int | None
    """None for a shape that is only tried at its largest."""
    words: str = ""
    """What is said past it, and not inside."""


def at(name, command, most, words):
    return Limit(name, command, most, most + 1, words)


# The figures are those of the docs, and so are not imported from the code.
LIMITS = [
    at("JSON: bytes", files.json_bytes, 64 * MB, "limit of 64 MB"),
    Limit("JSON: values", files.json_values, 5_000_000, 5_000_100, "limit of 5,000,000 values"),
    at("JSON: levels", files.json_depth, 64, "limit of 64 levels"),
    Limit("JSON: NSGs in state", files.state, 10_000, None),
    at("YAML: bytes", files.yaml_bytes, 8 * MB, "limit of 8 MB"),
    Limit("YAML: values", files.yaml_values, 500_000, 500_100, "limit of 500,000 values"),
    at("YAML: levels", files.yaml_depth, 64, "limit of 64 levels"),
    at("sheet: bytes, in one cell", files.sheet_bytes, 8 * MB, "limit of 8 MB"),
    at("sheet: rows", files.sheet_rows, 50_000, "limit of 50,000 rows"),
    at("sheet: columns", files.sheet_columns, 200, "200 columns"),
    at("sheet: row of the header", files.header_row, 50, "first 50 rows"),
    at("sheet: end of the header", files.header_end, MB, "first 1 MB"),
    at("template: bytes", files.template_bytes, 8 * MB, "limit of 8 MB"),
    at("template: bytes of parameters", files.parameter_bytes, 8 * MB, "limit of 8 MB"),
    at("template: objects", files.template_objects, 300_000, "limit of 300,000 objects"),
    at("template: levels", files.template_depth, 64, "limit of 64 levels"),
    at("template: nested calls", files.calls, 100, "limit of 100"),
    at("template: copies", files.copies, 800, "limit of 800"),
    at("template: range()", files.range_, 10_000, "limit of 0 to 10,000"),
    at("template: resources", files.resources, 10_000, "limit of 10,000 resources"),
    Limit("preflight: writes that race", files.racing, 10_000, None),
    Limit("preflight: writes of one NSG", files.rewritten, 2000, 2002, "3,000,000 comparisons"),
    at("template: differing writes", files.writes, 100, "more than 100 times"),
    at("template: bytes of a value", files.value_size, 4 * MB, "limit of 4 MB"),
    Limit("template: rules", files.rules_size, 24_000, 25_000, "limit of 8 MB in all"),
    Limit("template: steps", files.steps, 950_000, 1_050_000, "limit of 1,000,000 steps"),
    at("waiver: length of the reason", files.waiver_reason, 500, "more than 500 characters"),
    at("check: flows", files.flows, 1000, "the limit is 1,000"),
    Limit("check: wide flows", files.wide_flows, 70, 80, "150,000 in all"),
    Limit("check: bytes that are given", files.given, 15 * MB, 17 * MB, "limit of 16 MB"),
    at("check: named sets of a flow", files.names_in_a_flow, 20, "limit of 20 named sets"),
    Limit("traffic: rules", files.largest_nsg, 2000, None, UNKNOWN),
    Limit("traffic: ranges", files.ranges, 100_000, 100_100, UNKNOWN),
    at("traffic: named sets", files.named_sets, 2000, UNKNOWN),
    Limit("traffic: crossing sets, by rules", files.tangle, 140, 190, UNKNOWN),
    Limit("traffic: nodes, by rules", files.nodes, 2000, 4000, UNKNOWN),
    # These need a store. One with no limit is tried at ten times its usual size, or more.
    at("policy: bytes", "policy_bytes", MB, "limit of 1 MB"),
    at("policy: writers", "policy_writers", 1000, "the limit is 1,000"),
    at("policy: scopes", "policy_scopes", 5000, "the limit is 5,000"),
    at("policy: ids of a writer", "policy_ids", 20, "the limit is 20"),
    at("policy: names in a list", "policy_operators", 200, "the limit is 200"),
    Limit("policy: mistakes", "policy_mistakes", None, 100_000, "there is no key"),
    Limit("sign-in: groups in a token", "groups_in_a_token", 2000, None),
    at("order: resources in a request", "order_in_a_request", 500, "the limit here is 500"),
    Limit("order: resources, by the command", "order_by_the_command", 100, None),
    Limit("order: bytes of a body", "order_bytes", MB, MB + 1, "limit of 1 MB"),
    Limit("order: bytes of a form", "form_bytes", None, MB + 1, "larger than 1 MB"),
    at("order: days of a pin", "pin_days", 90, "at most 90 days"),
    Limit("audit: all time, by days", "audit_of_all_time", 100, None),
    Limit("audit: resources", "audit_of_many", 1000, None),
    Limit("incidents: all time, by days", "incidents_of_all_time", 30, None),
    at("writers: resources in a request", "writers_in_a_request", 2000, "more than 2,000"),
    at("paging: size of a page", "page_size", 1000, "1,000"),
    at("paging: number of a page", "page_number", 999_999_999, "not a number"),
    Limit("paging: words of a search", "search_words", 1000, None),
    Limit("patch: rules", "patch_rules", 2000, None),
    Limit("patch: files", "patch_files", 1000, None),
    at("patch: bytes", "patch_bytes", 4 * MB, "limit of 4 MB"),
    Limit("patch: levels", "patch_levels", 64, 100_000, "nested too deeply"),
    Limit("preflight: rules, with a store", "preflight_rules", 2000, None),
]


class Run(NamedTuple):
    status: int
    said: str
    seconds: float
    megabytes: float


def write(command, size, folder):
    arguments = command(size)
    for name, content in (each for each in arguments if isinstance(each, files.File)):
        text = content if isinstance(content, str) else json.dumps(content)
        Path(folder, name).write_bytes(text.encode())
    return [each.name if isinstance(each, files.File) else each for each in arguments]


def cap(seconds):
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 1))
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.alarm(STALLED)


def run(command, size):
    with tempfile.TemporaryDirectory() as folder, tempfile.TemporaryFile() as output:
        # A child's peak memory begins at its parent's, so another process makes the files.
        if has_a_store := isinstance(command, str):
            arguments = ["benchmarks.large_requests", command, str(size)]
        else:
            with ProcessPoolExecutor(1) as pool:
                arguments = ["remediation", *pool.submit(write, command, size, folder).result()]
        child = subprocess.Popen(
            [sys.executable, "-m", *arguments],
            cwd=folder,
            # No account; and glibc would reserve 64 MB of address space for each thread.
            env={"PYTHONPATH": str(Path(__file__).parents[1]), "MALLOC_ARENA_MAX": "1"},
            stdout=output,
            stderr=output,
            preexec_fn=partial(cap, SECONDS + PREPARATION * has_a_store),
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        output.seek(0)
        said = output.read().decode()
    timed = re.search(r"(?m)^The processor's seconds: (.+)$", said)
    seconds = float(timed[1]) if timed else usage.ru_utime + usage.ru_stime
    return Run(child.returncode, said, seconds, usage.ru_maxrss / 1024)


def fault(limit, ran, *, is_past):
    """Empty if it did as the docs say."""
    if ran.status < 0:
        return signal.strsignal(-ran.status)
    if ran.status > 2 or "Traceback" in ran.said or "working it out failed" in ran.said:
        return "it crashed"
    names_it = bool(limit.words) and limit.words in ran.said
    if not is_past:
        return "it is inside the limit" * (ran.status == 2 or names_it)
    if not names_it or (ran.status == 2) == (limit.words == UNKNOWN):
        return "it does not stop at the limit"
    return f"it took over {QUICK} s" * (ran.status == 2 and ran.seconds > QUICK)


def main(words):
    print(f"{'Limit':34}{'Size':>11}  {'Outcome':9}{'CPU s':>6}{'Peak MB':>9}")
    faults = 0
    for limit in LIMITS:
        if words and not any(word in limit.name for word in words):
            continue
        for size in filter(None, (limit.inside, limit.past)):
            ran = run(limit.command, size)
            outcome = {0: "answered", 1: "answered", 2: "refused"}.get(ran.status, "killed")
            outcome = "unknown" if ran.status == 1 and UNKNOWN in ran.said else outcome
            line = f"{limit.name:34}{size:11,}  {outcome:9}{ran.seconds:6.1f}{ran.megabytes:9.0f}"
            if why := fault(limit, ran, is_past=size == limit.past):
                faults += 1
                line += f"  FAILED: {why}: {ran.said.strip()[-200:]!r}"
            print(line, flush=True)
    print(f"Under {MEMORY // MB:,} MB of address space and {SECONDS} s each. Failed: {faults}.")
    return int(bool(faults))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
