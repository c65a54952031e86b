"""A baseline, written for a team's own code. Users' text stays text in every format."""

from enum import StrEnum

from remediation.iac.export.arm import to_bicep, to_template
from remediation.iac.export.sheet import to_csv
from remediation.iac.export.subject import Subject
from remediation.iac.export.terraform import to_terraform


class Format(StrEnum):
    BICEP = "bicep"
    TERRAFORM = "terraform"
    ARM = "arm"
    CSV = "csv"


_WRITERS = {
    Format.BICEP: to_bicep,
    Format.TERRAFORM: to_terraform,
    Format.ARM: to_template,
    Format.CSV: to_csv,
}


def export(subject: Subject, format_: Format) -> str:
    """Refused where the format can't hold all that an item means."""
    return _WRITERS[format_](subject)
