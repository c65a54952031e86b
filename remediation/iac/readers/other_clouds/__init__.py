"""GCP's and OCI's rule lists, for `diff` and `check`."""

from typing import Any

from remediation.iac.readers.other_clouds import gcp, oci
from remediation.iac.readers.source import Source
from remediation.iac.readers.terraform.state import instances, is_state, parse_state


def read_other_clouds(documents: list[Any], stem: str) -> list[Source]:
    """Empty if the documents hold none of theirs. `stem` names a list that has no name."""
    states = [parse_state(document) for document in documents if is_state(document)]
    if managed := [each for state in states for each in instances(state)]:
        return gcp.from_state(managed) + oci.from_state(managed)
    return gcp.from_documents(documents, stem) or oci.from_documents(documents, stem)
