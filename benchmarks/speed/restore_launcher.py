"""Runs the Function app of the tree that it starts in, and prints each restore's processor time.

Its argument is the app's environment, and each line of its input is the event of a wipe.
"""

import json
import sys
import time
from pathlib import Path

import remediation
from tests.crowd.workers import App

assert Path(remediation.__file__).is_relative_to(Path.cwd())
app = App(json.loads(sys.argv[1]))
for line in sys.stdin:
    began = time.process_time()
    app.host.deliver(json.loads(line))
    while app.host.poll_queues():
        pass
    assert app.host.failures == []
    print(time.process_time() - began, flush=True)
