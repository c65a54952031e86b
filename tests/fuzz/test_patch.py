"""Whatever the code holds, `patch` edits it so that it can be read again, or leaves it be."""

from pathlib import Path

import pytest

from remediation.cli.session import Session
from remediation.sandbox.example import GROUP, NSG
from tests.fuzz import mutants
from tests.fuzz.outcomes import answer
from tests.patch.stories import accept, change_every_kind, contain, sample
from tests.patch.test_formats import FILES

_CODE = ("inline.tf", "standalone_nsg.tf", "standalone_rest.tf", "inline.bicep")
_LISTS = ("template.json", "children.json", "by-name.json", "rules.yaml", "titled.csv")


@pytest.mark.parametrize("names", [_CODE, _LISTS], ids=["code", "lists"])
def test_patch(network, names, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    if names is _CODE:
        change_every_kind(network)
    else:
        contain(network)
        accept(network)
    statuses = set()

    def patch(*arguments):
        return answer("patch", *arguments, session=Session(network.environ, network.clock))

    def attempt(dice):
        path = Path(name := dice.choice(names))
        path.write_bytes(data := mutants.of_file(dice, FILES.get(name) or sample(name), name))
        scope = ("--from", dice.choice([GROUP, NSG]))
        statuses.add(status := patch(dice.choice([name, "."]), *scope, "--apply"))
        if (patched := path.read_bytes()) != data:
            assert status < 2, "a refusal changed the file"
            assert patch(name, *scope, "--apply", "--json") < 2
            assert path.read_bytes() == patched, "a second patch changed it again"
        path.unlink()

    mutants.for_each_example(names[0], attempt)
    assert statuses >= {0, 2}
