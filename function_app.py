"""What the Azure Functions host loads."""

import os

import azure.functions as func

from remediation.functions.triggers import blueprint
from remediation.telemetry import export

export.start(os.environ)

app = func.FunctionApp()
app.register_functions(blueprint())
