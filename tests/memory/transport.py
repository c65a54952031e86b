"""Handing the real SDK's requests to the sandbox's ARM, with no socket in between."""

import io
from unittest.mock import patch
from urllib.parse import urlsplit

import requests
import urllib3
from azure.core.pipeline.transport import RequestsTransport

from remediation.sandbox.loopback import Request


def transport_to(arm):
    """For one SDK client, whatever URL it asks for."""
    session = requests.Session()
    for scheme in ("http://", "https://"):
        session.mount(scheme, _Adapter(arm))
    session.trust_env = False
    return RequestsTransport(session=session, session_owner=False)


def in_process(arm):
    """While it is entered, every client's requests for `arm.url` go this way."""
    adapter, usual = _Adapter(arm), requests.Session.get_adapter

    def get_adapter(session, url):
        return adapter if url.startswith(f"{arm.url}/") else usual(session, url)

    return patch.object(requests.Session, "get_adapter", get_adapter)


class _Adapter(requests.adapters.HTTPAdapter):
    def __init__(self, arm):
        super().__init__()
        self._arm = arm

    def send(self, request, **_):
        headers = {**request.headers, "host": urlsplit(request.url).netloc}
        body = request.body.encode() if isinstance(request.body, str) else request.body or b""
        answer = self._arm.handle(Request.to(request.method, request.url, headers, body))
        if answer is None:
            raise requests.ConnectionError(urllib3.exceptions.ProtocolError("Connection aborted."))
        raw = urllib3.HTTPResponse(
            io.BytesIO(answer.body), answer.headers, answer.status, preload_content=False
        )
        return self.build_response(request, raw)
