"""The import handler. It takes only ARM's JSON, so that the Function needs no other reader."""

from remediation.errors import BadInputError, TooLargeError
from remediation.iac.readers.arm_json import read_records
from remediation.iac.readers.deployment import Scope, dig
from remediation.model.orders import Order
from remediation.operations import imports
from remediation.web.api.bodies import ARM_JSON_ONLY, ImportBody
from remediation.web.api.routes import AcceptAnswer, Call
from remediation.web.sign_in import check_order

MAX_RESOURCES = 100  # each is read from Azure, and the answer must come within 230 s


def import_file(call: Call, body: ImportBody) -> AcceptAnswer:
    """Takes the resources in the body as baselines.

    Every resource is checked, against the caller's rights too, before any is stored.
    """
    services, query = call.services, call.request.params
    order = Order(
        call.by,
        call.reason,
        despite_intents=call.flag("despite_intents"),
        replace=call.flag("replace"),
    )
    if any(dig(each, "$schema") or dig(each, "format_version") for each in body.root):
        raise BadInputError(f"the body is a template or Terraform's; {ARM_JSON_ONLY}")
    target, group = imports.parse_into(query.get("into"))
    around = Scope(target.subscription, target.group) if target else None
    reading = read_records(body.root, "the body").in_scope(
        around or Scope(*(group or "").split("/")[2::2])
    )
    if len(reading.sources) > MAX_RESOURCES and not query.get("name"):
        raise TooLargeError(
            f"it holds {len(reading.sources):,} resources, and the limit is {MAX_RESOURCES}; "
            "split it, or use the command"
        )
    names = [query["name"]] if query.get("name") else []
    placed = imports.place(services, reading, target, group, names)
    if call.apply:
        check_order(services, call.who, placed)

    drafts = [imports.draft_import(services, *each, order) for each in placed.items()]
    drafts = [imports.with_doubts(draft, reading, not call.apply) for draft in drafts]
    if call.apply:
        drafts = list(
            imports.store_drafts(services, imports.check_intents(services, drafts, order), order)
        )
    else:
        drafts = imports.previewed(services, drafts)
    return AcceptAnswer(applied=call.apply, results=[draft.response for draft in drafts])
