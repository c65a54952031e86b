"""Four worker processes meet 500 wipes among other writers. docs/measurements.md has the method.

python -m benchmarks.crowd [--wipes N] [--nsgs N] [--seed N] [--minutes N]
"""

import argparse
import sys
import time

from remediation.sandbox.azurite import Azurite
from tests.crowd.crowd import Script, run
from tests.crowd.skipping import SkippingClock
from tests.world import World


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--wipes", type=int, default=500)
    parser.add_argument("--nsgs", type=int, default=125)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--minutes", type=float, default=20, help="when it stops at the latest")
    given = parser.parse_args()
    began = time.monotonic()
    with Azurite(collects_garbage=False) as azurite, World.open(azurite, SkippingClock()) as world:
        report = run(world, Script(given.wipes, given.nsgs, 60 * given.minutes, given.seed))

    for what, number in sorted(report.counts.items(), key=lambda pair: pair[0].lower()):
        print(f"{number:7,}  {what}")
    print("Findings that are open at the end, by reason:")
    for reason, number in report.reasons.most_common():
        print(f"{number:7,}  {reason}")
    print(*report.faults, sep="\n")
    print(f"{len(report.faults)} faults, in {(time.monotonic() - began) / 60:.1f} minutes.")
    return int(bool(report.faults))


if __name__ == "__main__":
    sys.exit(main())
