"""Whatever an event holds, it is refused, ignored, or a write that can be stored."""

import pytest

from remediation.azure.events import read_event, read_events, read_use
from remediation.documents import parse_documents, records
from remediation.store import codec
from tests.fuzz import mutants
from tests.fuzz.outcomes import or_refused
from tests.iac.shapes import shapes

DELIVERED = ("eventType", "eventTime", "subject", "data")


@pytest.mark.parametrize("shape", shapes())
def test_events(shape):
    def attempt(dice):
        for _ in range(10):  # they are that much quicker than a command
            with or_refused():
                documents = parse_documents(mutants.of_file(dice, shapes()[shape], "event.json"))
                for write in read_events(documents).writes:
                    assert codec.decode(type(write), codec.encode(write), "it") == write
                for record in records(documents):
                    fields = record if isinstance(record, dict) else {}
                    delivered = {name: fields.get(name) for name in DELIVERED}
                    assert isinstance(read_use(delivered), str | None)
                    read_event(delivered)

    mutants.for_each_example(shape, attempt)
