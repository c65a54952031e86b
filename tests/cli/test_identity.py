"""Whom the journal names for an order that the command gave."""

import base64
import json
from unittest.mock import Mock

import pytest
from azure.core.credentials import AccessToken
from azure.core.exceptions import ClientAuthenticationError

from remediation.sandbox.example import NSG
from remediation.store.account import Account
from tests.console.visitor import entries

URL = "https://acme.blob.core.windows.net"
USER = {"oid": "0b", "upn": "on-call@example.com", "appid": "tool", "scp": "user_impersonation"}


def sign_in(world, monkeypatch, get_token):
    """The URL then opens the world's own storage, whose calls have this credential."""
    storage = world.azurite
    monkeypatch.setattr(storage.blobs, "credential", Mock(get_token=get_token), raising=False)
    monkeypatch.setattr(storage.blobs, "primary_hostname", URL, raising=False)
    monkeypatch.setattr(
        Account, "open", lambda *_: Account(storage.blobs, storage.queues, lambda: storage.tables)
    )


def token_of(claims):
    payload = base64.urlsafe_b64encode(json.dumps(claims).encode()).decode().rstrip("=")
    return f"e30.{payload}.c2ln"


@pytest.mark.parametrize(
    ("token", "by", "name"),
    [
        (token_of(USER), [], "on-call@example.com"),
        (token_of(USER), ["--by", "the CISO"], "on-call@example.com (note: the CISO)"),
        (token_of({"oid": "0b", "appid": "c1"}), ["--by", "dev"], "application c1 (note: dev)"),
        ("opaque", ["--by", "dev"], "dev (unverified)"),
    ],
)
def test_the_token_names_who_ordered_and_by_is_a_note(world, monkeypatch, token, by, name):
    sign_in(world, monkeypatch, lambda scope: AccessToken(token, 2**31))
    world.cli("pause", NSG, "--for", "1h", "--reason", "a move", *by, RULEKEEPER_STORAGE=URL)
    assert entries(world, NSG)[-1][0] == name


def test_with_a_connection_string_the_name_is_marked_as_unverified(world):
    world.cli("pause", NSG, "--for", "1h", "--reason", "a move", "--by", "the CISO")
    assert "by the CISO (unverified)" in world.cli("status").out


def test_without_a_sign_in_nothing_is_ordered(world, monkeypatch):
    sign_in(world, monkeypatch, Mock(side_effect=ClientAuthenticationError("no account")))
    ran = world.cli("pause", NSG, "--for", "1h", "--reason", "a move", RULEKEEPER_STORAGE=URL)
    assert ("az login" in ran.refusal, world.services.store.control.pauses()) == (True, ())
