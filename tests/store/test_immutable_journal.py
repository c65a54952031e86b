"""An immutability policy on the journal lets it grow, and refuses to let it be deleted."""

from tests.memory.blobs import BlobClient
from tests.memory.errors import refusal
from tests.world import ALL, HOUR


def test_it_stops_no_restore(world, monkeypatch):
    def refusing(change):
        def call(blob, *arguments, **options):
            if blob.container_name == "rulekeeper-journal" and blob.exists():
                raise refusal("BlobImmutableDueToPolicy")
            return change(blob, *arguments, **options)

        return call

    for name in ("delete_blob", "upload_blob"):
        monkeypatch.setattr(BlobClient, name, refusing(getattr(BlobClient, name)))
    world.wipe()
    world.run(HOUR)
    assert (world.names(), "restored" in world.journal()) == (ALL, True)
