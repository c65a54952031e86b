"""Finding the wipe or the race in a file before it is deployed. Pure: one module for each check."""

from collections.abc import Iterator, Sequence
from datetime import date

from remediation.errors import TooLargeError
from remediation.iac.preflight import baselines, drops, races, requirements, wipes
from remediation.iac.preflight.facts import Facts
from remediation.iac.preflight.families import families
from remediation.iac.preflight.finding import Finding
from remediation.iac.preflight.report import Report, compose
from remediation.iac.preflight.waivers import Waiver
from remediation.iac.readers.deployment import Deployment, Unknown

MAX_PAIRS = 3_000_000  # a loop of 800 that writes one NSG of three rules takes fewer


def examine(deployment: Deployment, facts: Facts, waivers: Sequence[Waiver], today: date) -> Report:
    _refuse_repetition(deployment)
    found = [
        *facts.remarks,
        *_gaps(deployment),
        *(
            each
            for module in (wipes, drops, baselines, races, requirements)
            for each in module.check(deployment, facts)
        ),
    ]
    return compose(found, waivers, today, len(deployment.resources))


def _refuse_repetition(deployment: Deployment) -> None:
    """Each write of a parent is held against every other, and against all that they declare."""
    pairs = 0
    for family in families(deployment).values():
        declared = len(family.parents) + len(family.children) + len(family.listed)
        pairs += len(family.parents) * declared
        if pairs > MAX_PAIRS:
            raise TooLargeError(
                f"{family.parents[0].name} is written {len(family.parents):,} times, which takes "
                f"more than the limit of {MAX_PAIRS:,} comparisons; declare it once"
            )


def _gaps(deployment: Deployment) -> Iterator[Finding]:
    for gap in deployment.gaps:
        yield Finding.unread(gap.name, gap.id, gap.place, "What it deploys", gap.why)
    # Elsewhere a body that is not known fails the checks that need it. Here it hides what is there.
    for each in deployment.resources if deployment.format == "what-if" else ():
        if each.kind and isinstance(unknown := each.get(), Unknown):
            yield Finding.unread_in(each, "What it would change", unknown.why)
