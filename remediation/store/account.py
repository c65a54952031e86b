"""The storage account, cut down to the calls that the bot makes. Its SDK's errors stop here."""

import logging
import random
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import timedelta
from math import ceil
from typing import Any, Self, TypeVar

from azure.core import MatchConditions
from azure.core.credentials import TokenCredential
from azure.core.exceptions import (
    AzureError,
    HttpResponseError,
    ResourceExistsError,
    ResourceModifiedError,
    ResourceNotFoundError,
)
from azure.storage.blob import BlobLeaseClient, BlobServiceClient, ContainerClient
from azure.storage.queue import QueueClient, QueueServiceClient, TextBase64EncodePolicy

from remediation.errors import (
    BadInputError,
    BusyError,
    DamagedBlobError,
    DamagedError,
    NewerFormatError,
)
from remediation.settings import is_safe_url
from remediation.store.errors import made_on_first_use, storage_errors
from remediation.store.recent_blobs import RecentBlobs
from remediation.store.table import Table, TableService, table_service

T = TypeVar("T")
Metadata = dict[str, str]

_IMMUTABLE = ("BlobImmutableDueToPolicy", "BlobImmutableDueToLegalHold")
LEASE_SECONDS = 60  # the longest that is not for ever
_HTTP_LOG = logging.getLogger("remediation.store.http")
_HTTP_LOG.setLevel(logging.WARNING)
# The SDK's own back-off starts at 15 s, and the Event Grid trigger has 30 s in all.
_OPTIONS: dict[str, Any] = {
    "retry_total": 2,
    "initial_backoff": 0.2,
    "increment_base": 0.5,
    "random_jitter_range": 0.1,
    "connection_timeout": 5,
    "read_timeout": 15,
    "logger": _HTTP_LOG,
}


@dataclass(frozen=True)
class Listed:
    name: str
    size: int
    metadata: Metadata
    etag: str


class Lease:
    """The sole right to write one blob. It lapses unless renewed within `LEASE_SECONDS`."""

    def __init__(self, container: "Container", name: str, lease: BlobLeaseClient) -> None:
        self._container, self._name, self._lease = container, name, lease
        self._etag = lease.etag

    def renew(self) -> None:
        with storage_errors(self._container._host):
            self._lease.renew()

    def read(self) -> bytes | None:
        return self._container.read_as_of(self._name, self._etag)

    def write(self, data: bytes, metadata: Metadata) -> None:
        blob, self._etag = self._container._client.get_blob_client(self._name), None
        with storage_errors(self._container._host):
            answer = blob.upload_blob(data, overwrite=True, metadata=metadata, lease=self._lease)
        self._etag = answer["etag"]
        self._container._recent.keep(self._name, self._etag, data)


class Container:
    def __init__(self, client: ContainerClient, path: str) -> None:
        """`path` is its account's name and its own."""
        self._client, self._path = client, path
        self._host = client.primary_hostname
        self._recent = RecentBlobs()

    def read(self, name: str) -> bytes | None:
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            return self._client.download_blob(name).readall()
        return None

    def read_as_of(self, name: str, etag: str | None) -> bytes | None:
        """`etag` is from a listing or a lease. There is no call if this process has that copy."""
        data = self._recent.get(name, etag)
        return self._download(name)[0] if data is None else data

    def read_ahead(self, name: str) -> Metadata | None:
        """The metadata, by a call that also fetches the blob for a lease that is to follow."""
        return self.metadata(name) if name in self._recent else self._download(name)[1]

    def metadata(self, name: str) -> Metadata | None:
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            return self._client.get_blob_client(name).get_blob_properties().metadata
        return None

    def list(self, prefix: str = "") -> Iterator[Listed]:
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            for blob in self._client.list_blobs(prefix or None, include=["metadata"]):
                yield Listed(blob.name, blob.size, blob.metadata or {}, blob.etag)

    def names(self) -> Iterator[str]:
        """Over ten times quicker to parse than `list`."""
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            yield from self._client.list_blob_names()

    def folders(self, prefix: str) -> set[str]:
        """The names of those directly in `prefix`, which ends in a slash. It lists no deeper."""
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            names = (each.name.removeprefix(prefix) for each in self._client.walk_blobs(prefix))
            return {name[:-1] for name in names if name.endswith("/")}
        return set()

    def write(self, name: str, data: bytes, metadata: Metadata | None = None) -> None:
        with storage_errors(self._host):
            self._upload(name, data, overwrite=True, metadata=metadata)

    def create(self, name: str, data: bytes, metadata: Metadata | None = None) -> bool:
        """False if the blob exists."""
        with storage_errors(self._host), suppress(ResourceExistsError, ResourceModifiedError):
            self._upload(name, data, metadata=metadata)
            return True
        return False

    def update(self, name: str, change: Callable[[bytes | None], tuple[bytes, T]]) -> T:
        """Replace a blob by a function of its content, again if another writer came first."""
        with storage_errors(self._host):
            for tries in range(1, 40):
                old, condition = None, {}
                with suppress(ResourceNotFoundError):
                    download = self._client.download_blob(name)
                    old = download.readall()
                    condition = {
                        "overwrite": True,
                        "etag": download.properties.etag,
                        "match_condition": MatchConditions.IfNotModified,
                    }
                new, result = change(old)
                with suppress(ResourceExistsError, ResourceModifiedError):
                    if new != old:
                        self._upload(name, new, **condition)
                    return result
                time.sleep(random.uniform(0, 0.02 * tries))
        raise BusyError(f"{name} is being written by too many workers at once")

    def begin_appending(self, name: str) -> None:
        """It spares `append` a call if the blob is new. Whatever is amiss, `append` will tell."""
        with storage_errors(self._host), suppress(HttpResponseError):
            self._create_for_appending(name)

    def append(self, name: str, data: bytes) -> None:
        with storage_errors(self._host):
            made_on_first_use(
                lambda: self._client.get_blob_client(name).append_block(data),
                lambda: self._create_for_appending(name),
            )

    def delete(self, name: str) -> None:
        """A blob that an immutability policy or a legal hold keeps is left, without an error."""
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            try:
                self._client.delete_blob(name)
            except HttpResponseError as error:
                if getattr(error, "error_code", None) not in _IMMUTABLE:
                    raise

    @contextmanager
    def mended_by_deleting(self, name: str) -> Iterator[None]:
        """Damage that is found inside this is that blob's."""
        try:
            yield
        except NewerFormatError:
            raise
        except DamagedError as error:
            raise DamagedBlobError(str(error), f"{self._path}/{name}") from None

    @contextmanager
    def lease(self, name: str) -> Iterator[Lease]:
        """The blob must exist. Raises `BusyError` at once if another holds it."""
        with storage_errors(self._host):
            try:
                lease = self._client.get_blob_client(name).acquire_lease(LEASE_SECONDS)
            except ResourceExistsError:
                raise BusyError("another worker is busy with it; try again in a minute") from None
        try:
            yield Lease(self, name, lease)
        finally:
            with suppress(AzureError):  # it lapses by itself
                lease.release()

    def _create_for_appending(self, name: str) -> None:
        blob = self._client.get_blob_client(name)
        with suppress(ResourceExistsError, ResourceModifiedError):
            made_on_first_use(
                lambda: blob.create_append_blob(match_condition=MatchConditions.IfMissing),
                self._client.create_container,
            )

    def _download(self, name: str) -> tuple[bytes, Metadata] | tuple[None, None]:
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            download = self._client.download_blob(name)
            self._recent.keep(name, download.properties.etag, data := download.readall())
            return data, download.properties.metadata
        return None, None

    def _upload(self, name: str, data: bytes, **options: Any) -> None:
        made_on_first_use(
            lambda: self._client.upload_blob(name, data, **options), self._client.create_container
        )


class Queue:
    def __init__(self, client: QueueClient) -> None:
        self._client = client

    def send(self, text: str, delay: timedelta = timedelta()) -> None:
        seconds = max(0, ceil(delay.total_seconds()))
        with storage_errors(self._client.primary_hostname):
            made_on_first_use(
                lambda: self._client.send_message(text, visibility_timeout=seconds),
                self._client.create_queue,
            )

    def count(self) -> int:
        """About how many messages it holds, hidden ones too."""
        with storage_errors(self._client.primary_hostname), suppress(ResourceNotFoundError):
            return self._client.get_queue_properties().approximate_message_count or 0
        return 0


class Account:
    def __init__(
        self, blobs: BlobServiceClient, queues: QueueServiceClient, tables: TableService
    ) -> None:
        self._blobs, self._queues, self._tables = blobs, queues, tables
        self.name = str(blobs.account_name)

    @classmethod
    def open(
        cls,
        address: str,
        credential: Callable[[], TokenCredential],
        *,
        queue_url: str = "",
        table_url: str = "",
    ) -> Self:
        """`address` is a connection string, or the URL of the blob service."""
        try:
            if not address.lower().startswith("http"):
                blobs = BlobServiceClient.from_connection_string(address, **_OPTIONS)
                queues = QueueServiceClient.from_connection_string(address, **_OPTIONS)
                return cls(blobs, queues, table_service(blobs, connection=address))
            queue_url = queue_url or address.replace(".blob.", ".queue.", 1)
            if (
                address.lower().startswith("https")
                and is_safe_url(address)
                and queue_url != address
            ):
                blobs = BlobServiceClient(address, credential(), **_OPTIONS)
                queues = QueueServiceClient(queue_url, credential(), **_OPTIONS)
                return cls(blobs, queues, table_service(blobs, url=table_url))
        except (ValueError, KeyError):
            pass
        raise BadInputError(
            "RULEKEEPER_STORAGE is neither a connection string for blobs and queues nor a URL "
            "such as https://NAME.blob.core.windows.net"
        )

    @classmethod
    def of_function(
        cls, environ: Mapping[str, str], credential: Callable[[], TokenCredential]
    ) -> Self | None:
        """The Function app's own account, however its AzureWebJobsStorage is set."""
        if connection := environ.get("AzureWebJobsStorage"):
            return cls.open(connection, credential)
        if url := environ.get("AzureWebJobsStorage__blobServiceUri"):
            queue_url = environ.get("AzureWebJobsStorage__queueServiceUri", "")
            table_url = environ.get("AzureWebJobsStorage__tableServiceUri", "")
            return cls.open(url, credential, queue_url=queue_url, table_url=table_url)
        if name := environ.get("AzureWebJobsStorage__accountName"):
            return cls.open(f"https://{name}.blob.core.windows.net", credential)
        return None

    def token(self) -> str:
        """What its calls are signed with, if it was opened by its URL."""
        credential: TokenCredential = self._blobs.credential
        with storage_errors(self._blobs.primary_hostname):
            return credential.get_token("https://storage.azure.com/.default").token

    def container(self, name: str) -> Container:
        return Container(self._blobs.get_container_client(name), f"{self.name}/{name}")

    def table(self, name: str) -> Table:
        return Table(self._tables, name)

    def queue(self, name: str) -> Queue:
        # The Functions host expects base64.
        return Queue(
            self._queues.get_queue_client(name, message_encode_policy=TextBase64EncodePolicy())
        )
