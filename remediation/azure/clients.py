"""The SDKs' clients, all set up alike.

Each is imported when it is first needed, which the Event Grid trigger must not pay for. Their
retries are off, since a retry here would resend a stale body.
"""

import logging
from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from azure.core.credentials import TokenCredential
from azure.core.pipeline import PipelineRequest, policies
from azure.core.pipeline.policies import SansIOHTTPPolicy

from remediation.azure.keep_alive import KeepAlivePolicy
from remediation.azure.throttling import Throttle

if TYPE_CHECKING:
    from azure.mgmt.core import ARMPipelineClient
    from azure.mgmt.monitor import MonitorManagementClient

# The SDK logs every request at INFO, which the Functions host would collect.
_HTTP_LOG = logging.getLogger("remediation.azure.http")
_HTTP_LOG.setLevel(logging.WARNING)

Policy = SansIOHTTPPolicy[Any, Any]


class Clients:
    """`arm` gives the one client for resources, and `monitor` the one of a subscription."""

    def __init__(
        self,
        endpoint: str,
        credential: Callable[[], TokenCredential],
        throttle: Throttle,
        options: dict[str, Any],
    ) -> None:
        self._endpoint, self._credential = endpoint, credential
        self._throttle, self._overrides = throttle, options
        self.arm, self.monitor = cache(self._arm), cache(self._monitor)

    def _arm(self) -> "ARMPipelineClient[Any, Any]":
        """The pipeline that every management SDK is built on, without the SDK.

        That for networks would only spell the URLs, and takes 30 MB and half a cold start to load.
        """
        from azure.mgmt.core import ARMPipelineClient
        from azure.mgmt.core.policies import ARMChallengeAuthenticationPolicy

        options = self._options()
        sign_in = options.get("authentication_policy") or ARMChallengeAuthenticationPolicy(
            options["credential"], *options["credential_scopes"]
        )
        steps = [
            policies.RequestIdPolicy(),
            policies.HeadersPolicy(**options),
            policies.UserAgentPolicy(sdk_moniker="rulekeeper", **options),
            policies.RedirectPolicy(),
            policies.RetryPolicy(**options),
            sign_in,
            policies.SensitiveHeaderCleanupPolicy(),
        ]
        return ARMPipelineClient(policies=steps, **options)

    def _monitor(self, subscription: str, policy: Policy) -> "MonitorManagementClient":
        from azure.mgmt.monitor import MonitorManagementClient

        return MonitorManagementClient(subscription_id=subscription, **self._options(policy))

    def _options(self, *first: Policy) -> dict[str, Any]:
        sign_in: dict[str, Any]
        if self._endpoint.lower().startswith("http:"):  # loopback: no credential is looked for
            sign_in = {"credential": object(), "authentication_policy": SansIOHTTPPolicy()}
        else:
            scopes = [f"{self._endpoint}/.default"]
            sign_in = {"credential": self._credential(), "credential_scopes": scopes}
        return {
            "base_url": self._endpoint,
            "retry_total": 0,
            "per_call_policies": [*first, _OwnHostPolicy(self._endpoint), self._throttle],
            "per_retry_policies": [KeepAlivePolicy()],  # these see a redirected request too
            "logger": _HTTP_LOG,
            # Together well under the lease, which is renewed before each request.
            "connection_timeout": 10,
            "read_timeout": 30,
            **sign_in,
            **self._overrides,
        }


class _OwnHostPolicy(Policy):
    """The token goes with the request, so it goes to ARM whatever host a link names."""

    def __init__(self, endpoint: str) -> None:
        self._own = urlsplit(endpoint)

    def on_request(self, request: PipelineRequest[Any]) -> None:
        url = urlsplit(request.http_request.url)
        url = url._replace(scheme=self._own.scheme, netloc=self._own.netloc)
        request.http_request.url = url.geturl()
