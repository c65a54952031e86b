"""Times the effect of a change, in words, beside `json.loads`. docs/measurements.md has the method.

python -m benchmarks.traffic
"""

import json
import resource
import sys
import time
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from benchmarks.rule_sets import crossing, realistic, tangled
from remediation.kinds.extent import address_span
from remediation.kinds.nsg import Nsg
from remediation.model.snapshots import by_key
from remediation.planning.effect import traffic_effect

RUNS = 5
TARGET = 300
CHANGES = {
    "one rule is gone": lambda rules: rules[: len(rules) // 2] + rules[len(rules) // 2 + 1 :],
    "every tenth is gone": lambda rules: [r for n, r in enumerate(rules) if n % 10 != 9],
    "all are gone": lambda rules: [],
}
CASES = [(realistic, number, change) for number in (200, 2000) for change in CHANGES]
CASES += [(crossing, 200, "all are gone"), (crossing, 2000, "all are gone")]
CASES += [(tangled, 2000, "all are gone")]


def seconds(work):
    times = []
    for _ in range(RUNS):
        address_span.cache_clear()
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def peak_megabytes():
    unit = 1 if sys.platform == "darwin" else 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * unit / 2**20


def measure(make, number, change):
    """From both bodies as ARM gives them to the lines of words, with no cache warm."""
    kind, before = Nsg(), make(number)
    after = {
        "properties": {"securityRules": CHANGES[change](before["properties"]["securityRules"])}
    }
    text, lines = json.dumps(before), []
    floor, memory = seconds(lambda: json.loads(text)), peak_megabytes()

    def work():
        lines[:] = traffic_effect(kind, by_key(kind.items(before)), by_key(kind.items(after)))

    return floor, seconds(work), peak_megabytes() - memory, lines


def main():
    print("Rules           Change                 json.loads    Effect  Ratio   Memory  Answer")
    missed = False
    # Each case has a new process, so that its peak memory is its own.
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for make, number, change in CASES:
            floor, took, memory, lines = pool.submit(measure, make, number, change).result()
            unknown = any(line.opened is None for line in lines)
            missed |= (make, number) == (realistic, 2000) and (unknown or took > TARGET * floor)
            print(
                f"{f'{number:,} {make.__name__}':16}{change:22}{floor * 1000:8.1f} ms"
                f"{took * 1000:7.0f} ms{took / floor:7.0f}{memory:6.0f} MB  "
                + ("unknown" if unknown else f"exact, lines: {len(lines)}")
            )
    print(f"A ratio of at most {TARGET} at 2,000 realistic rules: {'missed' if missed else 'met'}.")
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
