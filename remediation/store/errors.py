"""The storage SDKs' errors, turned into the bot's own."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar

from azure.core.exceptions import (
    AzureError,
    ClientAuthenticationError,
    HttpResponseError,
    ResourceExistsError,
    ResourceNotFoundError,
)

from remediation.errors import StorageError

T = TypeVar("T")


@contextmanager
def storage_errors(host: str) -> Iterator[None]:
    """The SDK's messages are left out: they span lines, and can show a signed URL."""
    try:
        yield
    except AzureError as error:
        code = getattr(error, "error_code", None)
        if isinstance(error, HttpResponseError) and error.status_code:
            what = f"refused a call: {getattr(code, 'value', code) or error.status_code}"
        elif isinstance(error, ClientAuthenticationError):
            what = "could not be signed in to; check its key or, for a URL, `az login`"
        else:
            what = f"can't be reached ({type(error).__name__})"
        raise StorageError(f"the storage at {host} {what}") from None


def made_on_first_use(call: Callable[[], T], make: Callable[[], object]) -> T:
    try:
        return call()
    except ResourceNotFoundError:
        with suppress(ResourceExistsError):
            make()
        return call()
