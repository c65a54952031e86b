"""The blob SDK's clients over dictionaries, cut down to the calls that the bot and the tests make.

Leases lapse on the clock that it is given. Unlike the service, it checks no name and no size.
It refuses a write under a lease that was released, which the SDK would send with no lease at all.
"""

import itertools
import threading
from dataclasses import dataclass, replace
from datetime import timedelta
from types import SimpleNamespace

from azure.core import MatchConditions
from azure.storage.blob import BlobType

from tests.memory.errors import refusal


@dataclass(frozen=True)
class _Blob:
    name: str
    data: bytes
    metadata: dict[str, str]
    blob_type: BlobType
    etag: int
    lease: "LeaseClient | None"

    @property
    def size(self):
        return len(self.data)


class BlobService:
    account_name = "sandbox"

    def __init__(self, clock):
        self.clock = clock
        self.containers = {}
        self.lock = threading.RLock()
        self.etags = itertools.count(1)

    def list_containers(self):
        return [SimpleNamespace(name=name) for name in sorted(self.containers)]

    def create_container(self, name):
        with self.lock:
            if name in self.containers:
                raise refusal("ContainerAlreadyExists")
            self.containers[name] = {}
        return self.get_container_client(name)

    def get_container_client(self, name):
        return ContainerClient(self, name)

    def get_blob_client(self, container, name):
        return BlobClient(self, container, name)

    def blobs_in(self, container):
        if container not in self.containers:
            raise refusal("ContainerNotFound")
        return self.containers[container]


class ContainerClient:
    primary_hostname = "memory"

    def __init__(self, service, name):
        self._service, self._name = service, name

    def exists(self):
        return self._name in self._service.containers

    def create_container(self):
        self._service.create_container(self._name)

    def list_blobs(self, name_starts_with=None, include=()):
        with self._service.lock:
            blobs = self._service.blobs_in(self._name)
            names = sorted(name for name in blobs if name.startswith(name_starts_with or ""))
            found = [blobs[name] for name in names]
        return [replace(b, metadata={**b.metadata} if "metadata" in include else {}) for b in found]

    def list_blob_names(self):
        return [blob.name for blob in self.list_blobs()]

    def walk_blobs(self, name_starts_with):
        with self._service.lock:
            names = [
                n for n in self._service.blobs_in(self._name) if n.startswith(name_starts_with)
            ]
        ends = (name.find("/", len(name_starts_with)) + 1 or None for name in names)
        cut = {name[:end] for name, end in zip(names, ends, strict=True)}
        return [SimpleNamespace(name=name) for name in sorted(cut)]

    def get_blob_client(self, name):
        return self._service.get_blob_client(self._name, name)

    def download_blob(self, name):
        return self.get_blob_client(name).download_blob()

    def upload_blob(self, name, data, **options):
        self.get_blob_client(name).upload_blob(data, **options)

    def delete_blob(self, name):
        self.get_blob_client(name).delete_blob()


class BlobClient:
    def __init__(self, service, container, name):
        self._service, self.container_name, self.blob_name = service, container, name

    def exists(self):
        return self.blob_name in self._service.containers.get(self.container_name, ())

    def get_blob_properties(self):
        blob = self._existing()
        return replace(blob, metadata={**blob.metadata})

    def download_blob(self):
        blob = self.get_blob_properties()
        return SimpleNamespace(read=lambda: blob.data, readall=lambda: blob.data, properties=blob)

    def upload_blob(
        self,
        data,
        blob_type=BlobType.BLOCKBLOB,
        metadata=None,
        *,
        overwrite=False,
        lease=None,
        etag=None,
        match_condition=None,
    ):
        with self._service.lock:
            old = self._blobs.get(self.blob_name)
            if old and not overwrite:
                raise refusal("BlobAlreadyExists")
            if match_condition is MatchConditions.IfNotModified and (not old or old.etag != etag):
                raise refusal("ConditionNotMet")
            self._blobs[self.blob_name] = _Blob(
                self.blob_name,
                data.encode() if isinstance(data, str) else data,
                dict(metadata or {}),
                BlobType(blob_type),
                next(self._service.etags),
                self._lease_after_write(old, lease),
            )
            return {"etag": self._existing().etag}

    def create_append_blob(self, *, match_condition=None):
        overwrite = match_condition is not MatchConditions.IfMissing
        self.upload_blob(b"", BlobType.APPENDBLOB, overwrite=overwrite)

    def append_block(self, data):
        with self._service.lock:
            old = self._existing()
            if old.blob_type is not BlobType.APPENDBLOB:
                raise refusal("InvalidBlobType")
            self._blobs[self.blob_name] = replace(
                old,
                data=old.data + (data.encode() if isinstance(data, str) else data),
                etag=next(self._service.etags),
                lease=self._lease_after_write(old, None),
            )

    def delete_blob(self):
        with self._service.lock:
            self._lease_after_write(self._existing(), None)
            del self._blobs[self.blob_name]

    def acquire_lease(self, lease_duration=-1):
        with self._service.lock:
            blob = self._existing()
            if blob.lease and blob.lease.is_active():
                raise refusal("LeaseAlreadyPresent")
            lease = LeaseClient(self, self._service.clock, lease_duration)
            self._blobs[self.blob_name] = replace(blob, lease=lease)
        return lease

    def change_lease(self, held, new):
        """As in Azure, one that has lapsed is still held until the blob is written or leased."""
        with self._service.lock:
            blob = self._existing()
            if blob.lease is not held:
                raise refusal("LeaseIdMismatchWithLeaseOperation")
            self._blobs[self.blob_name] = replace(blob, lease=new)

    @property
    def _blobs(self):
        return self._service.blobs_in(self.container_name)

    def _existing(self):
        if not (blob := self._blobs.get(self.blob_name)):
            raise refusal("BlobNotFound")
        return blob

    def _lease_after_write(self, old, given):
        """Raises unless the writer has given the active lease, or none where none is active."""
        active = old.lease if old and old.lease and old.lease.is_active() else None
        if given is active:
            return active
        if not given:
            raise refusal("LeaseIdMissing")
        raise refusal("LeaseIdMismatchWithBlobOperation" if active else "LeaseLost")


class LeaseClient:
    def __init__(self, blob, clock, seconds):
        """A lease of -1 seconds never lapses."""
        self._blob, self._clock, self._seconds = blob, clock, seconds
        self._renewed_at, self.etag = clock.now(), blob.get_blob_properties().etag

    def is_active(self):
        age = self._clock.now() - self._renewed_at
        return self._seconds == -1 or age < timedelta(seconds=self._seconds)

    def renew(self):
        self._blob.change_lease(self, self)
        self._renewed_at = self._clock.now()

    def release(self):
        self._blob.change_lease(self, None)
