import subprocess
import sys
from pathlib import Path

SCRIPT = """
import sys
import remediation.azure.events, remediation.traffic.intents_document, remediation.kinds.registry
from remediation.traffic import check, clouds, effect, safety, shadows, space
print("oxidd" in sys.modules, "yaml" in sys.modules)
with space.space_for([]):
    print("oxidd" in sys.modules)
"""


def test_the_diagram_library_is_loaded_by_the_first_question():
    root = Path(__file__).parents[2]
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT], cwd=root, text=True)
    assert printed.split() == ["False", "False", "True"]
