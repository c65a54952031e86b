"""The real Azure CLI and Terraform, as `make wipers` installs them.

Neither inherits the environment, so neither can find the sign-in of whoever runs the tests.
"""

import json
import os
import shlex
import shutil
import subprocess
from datetime import datetime
from importlib.metadata import distributions
from pathlib import Path

from remediation.sandbox.arm.callers import TENANT_ID
from remediation.sandbox.example import SUBSCRIPTION
from tests.tools import TOOLS, give_up

HERE = Path(__file__).parent


class Client:
    def __init__(self, program, home, environ):
        if not program.exists():
            give_up(f"{program} is missing; `make wipers` installs it")
        self._program, self.home = program, home
        self._environ = {"PATH": os.defpath, "HOME": str(home)} | environ

    def __call__(self, line):
        """What it printed. It must succeed."""
        done = subprocess.run(
            [self._program, *shlex.split(line)],
            cwd=self.home,
            env=self._environ,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            timeout=300,
        )
        assert done.returncode == 0, done.stderr + done.stdout
        return done.stdout


class AzureCli(Client):
    def __init__(self, home, gateway, proxies, caller):
        settings = {
            "REQUESTS_CA_BUNDLE": str(gateway.certificate),
            "AZURE_CONFIG_DIR": str(home),
            "AZURE_CORE_COLLECT_TELEMETRY": "0",
            "AZURE_CORE_ERROR_RECOMMENDATION": "off",
            "AZURE_CORE_INSTANCE_DISCOVERY": "false",
            "AZURE_CORE_SURVEY_MESSAGE": "false",
            "AZURE_EXTENSION_USE_DYNAMIC_INSTALL": "no",
        }
        super().__init__(TOOLS / "azure-cli/bin/az", home, proxies | settings)
        self.caller = caller
        self._skip_update_check()
        self(
            f"cloud register --name sandbox --skip-endpoint-discovery"
            f" --endpoint-resource-manager {gateway.url} --endpoint-active-directory {gateway.url}"
            f" --endpoint-active-directory-resource-id {gateway.url}/"
        )
        self("cloud set --name sandbox")
        # Not by password: for that the CLI would ask port 443, whatever the cloud's port is.
        how = "--use-device-code" if caller.upn else f"--service-principal -u {caller.app_id} -p x"
        self(f"login --tenant {TENANT_ID} {how}")

    def _skip_update_check(self):
        """It has no switch, but is not made twice in a day."""
        packages = [str(each) for each in TOOLS.glob("azure-cli/lib/*/site-packages")]
        (installed,) = distributions(name="azure-cli", path=packages)
        checked = {
            "versions": {name: {"local": installed.version} for name in ("core", "azure-cli")},
            "update_time": f"{datetime.now().astimezone():%Y-%m-%d %H:%M:%S.%f}",
        }
        (self.home / "versionCheck.json").write_text(json.dumps(checked))


class Terraform(Client):
    def __init__(self, home, gateway, proxies, caller):
        settings = {
            "SSL_CERT_FILE": str(gateway.certificate),
            "TF_CLI_CONFIG_FILE": str(TOOLS / "terraform.rc"),
            "TF_CLI_ARGS": "-no-color",
            "CHECKPOINT_DISABLE": "1",
            "ARM_DISABLE_TERRAFORM_PARTNER_ID": "true",
            "ARM_PROVIDER_ENHANCED_VALIDATION": "false",
            "ARM_RESOURCE_PROVIDER_REGISTRATIONS": "none",
            "ARM_METADATA_HOSTNAME": gateway.url.removeprefix("https://"),
            "ARM_SUBSCRIPTION_ID": SUBSCRIPTION,
            "ARM_TENANT_ID": TENANT_ID,
            "ARM_CLIENT_ID": caller.app_id,
            "ARM_CLIENT_SECRET": "x",
            "ARM_USE_CLI": "false",
            "ARM_USE_MSI": "false",
            "ARM_USE_OIDC": "false",
        }
        super().__init__(TOOLS / "bin/terraform", home, proxies | settings)
        self._variables = {}

    def create(self, configuration, **variables):
        shutil.copy(HERE / configuration, self.home)
        self.edit(**variables)
        self("init")
        self.apply()

    def edit(self, **variables):
        """Change the code, for every later run."""
        self._variables |= variables
        (self.home / "terraform.tfvars.json").write_text(json.dumps(self._variables))

    def apply(self, options=""):
        self(f"apply -auto-approve {options}")

    def plan(self, options=""):
        """What it would do, by address. The plan is left in tfplan and plan.json."""
        self(f"plan -out tfplan {options}")
        shown = self("show -json tfplan")
        (self.home / "plan.json").write_text(shown, encoding="utf-8")
        return {
            each["address"]: each["change"]["actions"]
            for each in json.loads(shown)["resource_changes"]
            if each["change"]["actions"] != ["no-op"]
        }
