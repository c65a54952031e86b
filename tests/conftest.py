import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def samples():
    """Other people's recordings, events and files, which are not part of this repository."""
    folder = os.environ.get("RULEKEEPER_SAMPLES")
    if not folder:
        pytest.skip("RULEKEEPER_SAMPLES does not name the folder of third-party samples")
    return Path(folder)
