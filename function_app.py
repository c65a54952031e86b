"""What the Azure Functions host loads."""

import azure.functions as func

from remediation.triggers import blueprint

app = func.FunctionApp()
app.register_functions(blueprint())
