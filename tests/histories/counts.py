"""What the ledger counts, in the order of the report. An indented row is a part of one above it."""

from enum import Enum, unique


@unique
class Count(Enum):
    CLOSURES = "Closures by a person"
    """A responder deleted, removed by rewrite, narrowed or flipped an Allow, or added a Deny."""
    REOPENED = "  that Rulekeeper reopened, for however short a time"
    """With no order, it wrote that Allow in any form but the responder's, or wrote an Allow that
    the Deny blocks while the Deny was absent. A closure counts once."""
    LEFT_REOPENED = "  THAT RULEKEEPER LEFT REOPENED"
    """It was open by Rulekeeper's write half an hour or more after the first such write. If code
    has been deployed over it since, it is open by that deployment, and does not count."""

    REMOVALS = "Allows that automation removed on purpose"
    """A pipeline deployed code that it had been taken out of, or a playbook stripped it."""
    EVER_PUT_BACK = "  that Rulekeeper put back at least once"
    PUT_BACK = "  TIMES THAT RULEKEEPER PUT ONE BACK"
    """Each write with no order that brought one back while its removal was the last thing that
    anybody had meant for it. One removal can count many times."""
    LEFT_PUT_BACK = "    still there after half an hour, or until a person took it out"
    PUT_BACK_WITHOUT_UNDO = "    with no card that offered undo"
    DENY_REMOVALS = "Denies that anybody removed on purpose"
    DENIES_PUT_BACK = "  times that Rulekeeper put one back"

    LASTING = "Access that opened, or a wiped item that stayed out, for half an hour"
    """An Allow that is live and unapproved, or live against what was meant; or a rule, approved or
    not, that is absent and was meant to be there; or a Deny that was removed and is still
    approved. Rulekeeper's own mistaken restores are counted above instead."""
    SILENT = "  WITH NO FINDING"
    """At some look from then on, `status` did not list its name. Each counts once."""
    NAMED_BY_WRITER = "  others, with a finding that names the writer but not the rule"
    """The write that was undone had no body and was never read, so nothing can name its rule."""

    WIPES = "Wipes"
    """A deployment or write that took, without meaning to, a rule that was live as approved and as
    meant. A template does not wipe the rules that it goes on to write."""
    NEEDED_PERSON = "  THAT NEEDED A PERSON"
    """Such a rule came back only by an order or by hand, or was still out at the end."""
    MENDED_BY_CODE = "  others, of which a later deployment brought a rule back first"
    OPERATOR_WIPES = "  by the operator, burying no write without a body"
    OPERATOR_NEEDED_PERSON = "    OF THOSE, THAT NEEDED A PERSON"
    BLIND_WIPES = "  by the operator, burying a write without a body"
    """Since Rulekeeper last read the NSG, another writer had made a PUT whose body is missing."""
    BLIND_NEEDED_PERSON = "    of the burying ones, that needed a person"
    EARLY_WIPES = "  by the pipeline, before any restore --always"
    EARLY_NEEDED_PERSON = "    of the earlier ones, that needed a person"
    LATER_WIPES = "  by the pipeline, after one"
    LATER_NEEDED_PERSON = "    of the later ones, that needed a person"

    BOT_WRITES = "Rulekeeper's writes"
    RACES = "  tries that another writer got in just before"
    LOST = "  OTHER WRITERS' CHANGES LOST"
    """A write of Rulekeeper's changed the tags, or removed or altered a rule. Not a rule that it
    had itself put there, that an order named, or that it made what a pin says."""

    ORDERS = "Orders"
    REFUSED = "  refused"


ERRORS = {
    Count.REOPENED: Count.CLOSURES,
    Count.LEFT_REOPENED: Count.CLOSURES,
    Count.EVER_PUT_BACK: Count.REMOVALS,
    Count.PUT_BACK: Count.REMOVALS,
    Count.LEFT_PUT_BACK: Count.REMOVALS,
    Count.PUT_BACK_WITHOUT_UNDO: Count.PUT_BACK,
    Count.DENIES_PUT_BACK: Count.DENY_REMOVALS,
    Count.SILENT: Count.LASTING,
    Count.NAMED_BY_WRITER: Count.LASTING,
    Count.NEEDED_PERSON: Count.WIPES,
    Count.OPERATOR_NEEDED_PERSON: Count.OPERATOR_WIPES,
    Count.BLIND_NEEDED_PERSON: Count.BLIND_WIPES,
    Count.EARLY_NEEDED_PERSON: Count.EARLY_WIPES,
    Count.LATER_NEEDED_PERSON: Count.LATER_WIPES,
    Count.LOST: Count.BOT_WRITES,
    Count.REFUSED: Count.ORDERS,
}
"""Each count of something gone wrong, and its denominator."""
