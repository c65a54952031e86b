"""Whatever an event holds, it is refused, ignored, or a write that can be stored."""

import base64
import json

import pytest

from remediation.azure import log_bodies
from remediation.azure.events import read_event, read_events, read_use
from remediation.azure.identity import holder_of
from remediation.documents import parse_documents, records
from remediation.model.resource_id import ResourceId
from remediation.sandbox.example import RESPONDER
from remediation.store import codec
from tests.fuzz import corpus, mutants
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


@pytest.mark.parametrize("id_", corpus.BODIES, ids=lambda id_: id_.split("/")[-2])
def test_a_body_in_the_activity_log_is_unknown_or_can_be_stored_and_read(id_):
    resource, sound = ResourceId.parse(id_, parent_too=True), corpus.BODIES[id_]

    def attempt(dice):
        for _ in range(10):
            text = mutants.of_file(dice, sound, "body.json").decode(errors="replace")
            request, response = dice.choice([(text, None), (json.dumps(sound), text), (text, text)])
            name = None if resource.is_parent else dice.choice([None, None, "allow-web"])
            if body := log_bodies.sent_body(resource, name, request, response):
                stored = json.loads(json.dumps(body, ensure_ascii=False, allow_nan=False).encode())
                assert resource.is_parent or all(
                    it.fingerprint for it in resource.kind.items(stored)
                )
            log_bodies.has_properties(request)
            if resource.is_parent:
                log_bodies.kept_its_children(resource, request, response)

    assert log_bodies.sent_body(resource, None, json.dumps(sound), None)
    mutants.for_each_example(id_, attempt)


def test_a_token_names_somebody_or_nobody():
    claims = {**RESPONDER.claims, "groups": ["a"], "_claim_names": {"groups": "src1"}, "scp": "a"}

    def holder(payload):
        return holder_of(f"e30.{base64.urlsafe_b64encode(payload).decode().rstrip('=')}.")

    def attempt(dice):
        for _ in range(10):
            who = holder(mutants.of_file(dice, claims, "claims.json"))
            assert who is None or (who.name.isprintable() and 0 < len(who.name) <= 200)

    assert holder(b"[" * 40_000) is None
    assert holder(json.dumps(claims).encode()).name == RESPONDER.upn
    mutants.for_each_example("token", attempt)
