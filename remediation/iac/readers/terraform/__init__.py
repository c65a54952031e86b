"""Terraform's state and plans, for the azurerm provider."""

from typing import Any

from remediation.errors import BadInputError, TooLargeError
from remediation.iac.readers.deployment import Deployment, Scope
from remediation.iac.readers.terraform.assembly import assemble
from remediation.iac.readers.terraform.changes import changes_in, gaps_in, is_plan
from remediation.iac.readers.terraform.configuration import Configuration
from remediation.iac.readers.terraform.identities import Identities
from remediation.iac.readers.terraform_state import is_state
from remediation.kinds.kind import Json

PLAN, STATE = "terraform", "terraform-state"


def is_terraform(document: Any) -> bool:
    return isinstance(document, dict) and (
        is_plan(document) or is_state(document) or "pytest-terraform" in document
    )


def read_terraform(document: Json, scope: Scope) -> Deployment:
    """What is there once the plan is applied. In state, nothing is written."""
    changes = changes_in(document)
    try:
        configuration = Configuration(document, changes)
        ids = Identities(changes, configuration, scope)
        resources = tuple(assemble(changes, configuration, ids))
        order = configuration.order() if is_plan(document) else None
        gaps = tuple(gaps_in(document, changes))
    except (AttributeError, LookupError, TypeError):
        raise BadInputError(
            "it looks like Terraform's JSON, but is not as Terraform and azurerm write it"
        ) from None
    except RecursionError:
        raise TooLargeError("its modules pass a value along in too long a chain") from None
    return Deployment(PLAN if is_plan(document) else STATE, resources, order, gaps)
