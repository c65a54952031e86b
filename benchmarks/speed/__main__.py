"""Prints each figure beside its target.

python -m benchmarks.speed [PART ...]
"""

import argparse
import logging

from benchmarks.speed import (
    backlog,
    beside_custodian,
    beside_release,
    console,
    mass_wipe,
    restore,
    scale_out,
    start_up,
    sweep,
    unit_costs,
)
from remediation.sandbox.azurite import Azurite

PARTS = {
    "restore": restore.beside_the_floor,
    "processor": beside_release.rows,
    "defaults": restore.with_default_settings,
    "custodian": beside_custodian.rows,
    "start-up": start_up.rows,
    "backlog": backlog.rows,
    "sweep": sweep.rows,
    "mass-wipe": mass_wipe.rows,
    "workers": scale_out.rows,
    "console": console.rows,
    "costs": unit_costs.rows,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    names = parser.parse_args().parts or PARTS
    if unknown := set(names) - PARTS.keys():
        parser.error(f"there is no part named {', '.join(sorted(unknown))}")
    logging.getLogger("remediation").addHandler(logging.NullHandler())  # or it prints warnings
    verdicts = []
    for name in names:
        print(f"\n{PARTS[name].__doc__}", flush=True)
        with Azurite(collects_garbage=False) as azurite:
            for row in PARTS[name](azurite):
                print(row, flush=True)
                verdicts += [row.is_met] if row.target else []
    print(f"\n{sum(verdicts)} of {len(verdicts)} targets are met.")


if __name__ == "__main__":
    main()
