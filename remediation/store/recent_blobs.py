"""The blobs that this process has lately read or written, so that none is downloaded twice.

A copy is given only to a caller who has just had its etag from storage, so it is never stale.
"""

import threading

_MOST_BYTES = 8 * 2**20
_MOST_BLOBS = 256


class RecentBlobs:
    def __init__(self) -> None:
        self._copies: dict[str, tuple[str, bytes]] = {}
        self._lock = threading.Lock()

    def __contains__(self, name: str) -> bool:
        return name in self._copies

    def get(self, name: str, etag: object) -> bytes | None:
        kept, data = self._copies.get(name, (None, None))
        return data if kept == _bare(etag) else None

    def keep(self, name: str, etag: object, data: bytes) -> None:
        with self._lock:
            self._copies.pop(name, None)
            self._copies[name] = _bare(etag), data
            size = sum(len(each) for _, each in self._copies.values())
            while size > _MOST_BYTES or len(self._copies) > _MOST_BLOBS:
                size -= len(self._copies.pop(next(iter(self._copies)))[1])


def _bare(etag: object) -> str:
    """A header has it in quotes, and a listing has not."""
    return str(etag).strip('"')
