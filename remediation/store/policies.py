"""The policy: one blob for each version, never rewritten, and a copy of the one in force."""

from functools import lru_cache

from remediation.errors import BusyError, DamagedError, DamagedPolicyError
from remediation.model.policy import PolicyVersion
from remediation.store import codec
from remediation.store.account import Container

_CURRENT, _VERSIONS = "policy.json", "policies/"
_NONE = b'{"format": 1, "version": 0}'


class Policies:
    def __init__(self, container: Container) -> None:
        self._container = container

    def note_if_none(self) -> None:
        """So that one call tells `current` that there is none, and that none was lost."""
        if self._container.metadata(_CURRENT) is None and not self.versions():
            self._container.create(_CURRENT, _NONE)

    def current(self) -> PolicyVersion | None:
        """None only if no policy was ever stored."""
        if (data := self._container.read(_CURRENT)) is not None:
            return None if data == _NONE else _decoded(data, "the stored policy")
        if versions := self.versions():
            # The first is being stored, or the copy is lost. Either way the newest is the policy.
            return self.read(versions[-1])
        return None

    def versions(self) -> list[int]:
        names = (
            blob.name[len(_VERSIONS) : -len(".json")] for blob in self._container.list(_VERSIONS)
        )
        return [int(name) for name in names if name.isdecimal()]

    def read(self, version: int) -> PolicyVersion:
        return _decoded(self._container.read(_name(version)) or b"", f"policy version {version}")

    def add(self, policy: PolicyVersion) -> None:
        data, name = codec.encode(policy), _name(policy.version)
        # The SDK repeats a call whose answer was lost, and may then meet its own blob.
        if not self._container.create(name, data) and self._container.read(name) != data:
            raise BusyError(f"policy version {policy.version} was just made by someone else")

        def keep_the_newer(old: bytes | None) -> tuple[bytes, None]:
            other = codec.decode_if_whole(PolicyVersion, old, "the stored policy")
            return old if old and other and other.version > policy.version else data, None

        self._container.update(_CURRENT, keep_the_newer)


@lru_cache(maxsize=1)  # every reconcile reads it
def _decoded(data: bytes, what: str) -> PolicyVersion:
    try:
        return codec.decode(PolicyVersion, data, what)
    except DamagedError as error:
        raise (DamagedPolicyError(str(error)) if type(error) is DamagedError else error) from None


def _name(version: int) -> str:
    return f"{_VERSIONS}{version:06}.json"
