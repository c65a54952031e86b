"""Table Storage, cut down to the calls that the index makes. Its SDK is loaded at the first one."""

import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property
from typing import TYPE_CHECKING, Any

from azure.core import MatchConditions
from azure.core.exceptions import (
    HttpResponseError,
    ResourceExistsError,
    ResourceModifiedError,
    ResourceNotFoundError,
)
from azure.core.utils import parse_connection_string
from azure.storage.blob import BlobServiceClient

from remediation.errors import StorageError
from remediation.store.errors import made_on_first_use, storage_errors

if TYPE_CHECKING:
    from azure.data.tables import TableClient, TableEntity, TableServiceClient

TableService = Callable[[], "TableServiceClient"]
Key = tuple[str, str]
"""A partition key and a row key."""
Columns = Mapping[str, str | int | bytes]
Condition = tuple[str, str, str | int]
"""A column, an OData comparison such as `gt`, and a value."""

LARGEST_PAGE = 1000
# Nothing depends on a write of the index, so a restore must not wait long for one.
_OPTIONS: dict[str, Any] = {
    "retry_total": 1,
    "retry_backoff_factor": 0.2,
    "connection_timeout": 3,
    "read_timeout": 10,
    "logger": logging.getLogger("remediation.store.http"),
}


@dataclass(frozen=True)
class Entity:
    key: Key
    columns: Columns
    etag: str = ""


def table_service(blobs: BlobServiceClient, *, connection: str = "", url: str = "") -> TableService:
    """That of the same account as `blobs`.

    Given no address, the SDK would guess one in Azure, even for an emulator's account.
    """

    @cache
    def open_service() -> "TableServiceClient":
        try:
            return connect()
        except ValueError:  # this SDK is stricter than that for blobs
            raise StorageError("the storage's connection string does not do for tables") from None

    def connect() -> "TableServiceClient":
        from azure.data.tables import TableServiceClient

        parts = parse_connection_string(connection.strip(";")) if connection else {}
        if "usedevelopmentstorage" in parts or "tableendpoint" in parts:
            return TableServiceClient.from_connection_string(connection.strip(";"), **_OPTIONS)
        if not url and ".blob." not in blobs.primary_hostname:
            raise StorageError("the storage's connection string has no TableEndpoint")
        address = url or f"{blobs.scheme}://{blobs.primary_hostname}".replace(".blob.", ".table.")
        if parts:
            whole = f"{connection.strip(';')};TableEndpoint={address}"
            return TableServiceClient.from_connection_string(whole, **_OPTIONS)
        return TableServiceClient(address, credential=blobs.credential, **_OPTIONS)

    return open_service


class Table:
    def __init__(self, service: TableService, name: str) -> None:
        self._service, self._name = service, name

    @cached_property
    def _client(self) -> "TableClient":
        return self._service().get_table_client(self._name)

    @property
    def _host(self) -> str:
        return self._client.url.split("/")[2]

    def read(self, key: Key) -> Entity | None:
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            return _entity(self._client.get_entity(*key))
        return None

    def find(
        self, *where: Condition, columns: Sequence[str] = (), page: int = LARGEST_PAGE
    ) -> Iterator[Entity]:
        """In the order of their keys. Each page is fetched only once it is reached."""
        terms = (f"{column} {how} @p{place}" for place, (column, how, _) in enumerate(where))
        with storage_errors(self._host), suppress(ResourceNotFoundError):
            found = self._client.query_entities(
                " and ".join(terms),
                parameters={f"p{place}": value for place, (*_, value) in enumerate(where)},
                select=["PartitionKey", "RowKey", *columns] if columns else None,
                results_per_page=min(page, LARGEST_PAGE),
            )
            yield from map(_entity, found)

    def find_after(
        self,
        key: Key | None,
        *where: Condition,
        columns: Sequence[str] = (),
        page: int = LARGEST_PAGE,
    ) -> Iterator[Entity]:
        """Two queries, since the service answers one that has an `or` by scanning the table."""
        if key:
            rest = ("PartitionKey", "eq", key[0]), ("RowKey", "gt", key[1])
            yield from self.find(*rest, *where, columns=columns, page=page)
        yield from self.find(
            ("PartitionKey", "gt", key[0] if key else ""), *where, columns=columns, page=page
        )

    def write(self, key: Key, columns: Columns) -> None:
        from azure.data.tables import UpdateMode

        with storage_errors(self._host):
            made_on_first_use(
                lambda: self._client.upsert_entity(_json(key, columns), mode=UpdateMode.REPLACE),
                self._client.create_table,
            )

    def delete(self, key: Key) -> None:
        with storage_errors(self._host):
            self._client.delete_entity(*key)

    def replace(self, key: Key, old: Entity | None, columns: Columns | None) -> None:
        """Create, change or delete it, unless somebody has done so since `old` was read."""
        from azure.data.tables import UpdateMode

        client = self._client
        lost_races = ResourceExistsError, ResourceModifiedError
        with storage_errors(self._host), suppress(*lost_races):
            if old is None:
                new = _json(key, columns or {})
                made_on_first_use(lambda: client.create_entity(new), client.create_table)
                return
            unchanged: dict[str, Any] = {
                "etag": old.etag,
                "match_condition": MatchConditions.IfNotModified,
            }
            try:
                if columns is None:
                    client.delete_entity(*key, **unchanged)
                else:
                    client.update_entity(_json(key, columns), mode=UpdateMode.REPLACE, **unchanged)
            except HttpResponseError as error:
                if error.status_code not in (404, 412):
                    raise


def _json(key: Key, columns: Columns) -> Columns:
    return {"PartitionKey": key[0], "RowKey": key[1], **columns}


def _entity(found: "TableEntity") -> Entity:
    key = found.pop("PartitionKey"), found.pop("RowKey")
    return Entity(key, found, str(found.metadata["etag"]))
