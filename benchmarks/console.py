"""Times the console's lists over many protected resources, one in ten of them held.

python -m benchmarks.console [--resources N]
"""

import argparse
import statistics
import time

from remediation.parallel import parallel_map
from remediation.sandbox.azurite import Azurite
from remediation.sandbox.example import NSG, RULES
from tests.console.visitor import Visitor, hold
from tests.world import World


def stored(world):
    """The baseline and the state of nsg-app, as they now are."""
    blobs = (*world.blobs("baselines"), *world.blobs("state"))
    return [(blob, blob.download_blob()) for blob in blobs]


def fill(world, resources):
    """With copies of what the bot stored, under other names of the same length."""
    world.create(*RULES)
    world.cli("protect", NSG)
    world.rest()
    in_sync = [(blob, got.readall(), got.properties.metadata) for blob, got in stored(world)]
    hold(world)
    held = [(blob, got.readall(), got.properties.metadata) for blob, got in stored(world)]

    def copy(number):
        name = f"n{number:06}"
        for blob, data, metadata in in_sync if number % 10 else held:
            world.azurite.blobs.get_container_client(blob.container_name).upload_blob(
                blob.blob_name.replace("nsg-app", name),
                data.replace(b"nsg-app", name.encode()),
                metadata={key: text.replace("nsg-app", name) for key, text in metadata.items()},
            )

    list(parallel_map(copy, range(1, resources)))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--resources", type=int, default=5000)
    with Azurite() as azurite, World.open(azurite) as world:
        fill(world, parser.parse_args().resources)
        for path, query in [("", {}), ("resources", {"q": "n0049"}), ("resource", {"id": NSG})]:
            runs = []
            for _ in range(5):
                began = time.perf_counter(), time.process_time()
                seen = Visitor(world).get(path, **query)
                runs.append((time.perf_counter() - began[0], time.process_time() - began[1]))
                assert seen.status == 200
            wall, own = map(statistics.median, zip(*runs, strict=True))
            print(
                f"/{path:10} {wall:.2f} s, {own:.2f} s of the app's CPU, {len(seen.html):,} bytes"
            )


if __name__ == "__main__":
    main()
