"""Whatever a page or a form is sent gets a result or a clear refusal.

The pages come from the console's tables, and their fields are those that they are seen to read.
"""

from collections import defaultdict

from remediation.web.console.app import ORDERS, PAGES
from remediation.web.console.exchange import PageRequest
from tests.console.visitor import Seen
from tests.fuzz import mutants, sound
from tests.fuzz.odd_requests import escaped, examples

_TICKS = ("all", "open", "always", "prune", "dead_letters")


def sound_field(dice, world, name):
    """A field that the fuzzer has no value for is still sent, with an odd one."""
    try:
        return "yes" if name in _TICKS else sound.value(dice, world, name)
    except KeyError:
        return dice.text()


def test_every_page_and_form_of_the_console(client, monkeypatch):
    world, pages = client.world, sorted({*PAGES, *ORDERS})
    read, text, shown = defaultdict(set), PageRequest.text, set()

    def noting(request, name):
        read[method, page].add(name)
        return text(request, name)

    monkeypatch.setattr(PageRequest, "text", noting)
    for number, dice in enumerate(examples(4 * len(pages))):
        method, page = "GET", pages[number % len(pages)]
        names = sorted(read[method, page] | {"item1", "pick1"})
        query = {it: sound_field(dice, world, it) for it in names if dice.chance(0.25)}
        if dice.chance(0.7):
            query |= {it: sound.value(dice, world, it) for it in _needed(page)}
        path = escaped(dice.text(page)) if dice.chance(0.03) else page
        answer = client.send(method, f"/api/console/{path}?{dice.fields(query, 0.5)}")
        shown |= {page} if answer.status == 200 else set()
        method = "POST"
        for _ in range(2):  # the policy's form leads to a second, which confirms it
            if not (form := Seen(answer.status, answer.body.decode(), {}).form):
                break
            names = sorted(read[method, page] - form.keys())
            form |= {it: sound_field(dice, world, it) for it in names if dice.chance(0.2)}
            form["reason"] = dice.text("a release")
            if page == "policy":
                query.setdefault("text", mutants.of_file(dice, sound.POLICY, "policy.yaml"))
                form["file"] = query["text"].decode(errors="replace")
            body = dice.body(form) if dice.chance(0.1) else dice.fields(form, 0.3).encode()
            answer = client.send(method, f"/api/console/{path}", body, dice=dice)
    assert client.statuses[400]
    assert len(shown) > 0.8 * len(pages), f"these were never shown: {set(pages) - shown}"


def _needed(page):
    return {"order": ["order"], "incident": ["incident"], "audit": ["since"]}.get(page, ["id"])
