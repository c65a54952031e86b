# yaml-language-server: $schema=https://raw.githubusercontent.com/Azure/azure-dev/main/schemas/v1.0/azure.yaml.json
# For `azd up`: see docs/deploying.md.
#
# `azd provision --preview` runs no hooks, so in a fresh clone it shows the default settings.
# `azd hooks run preprovision` fetches the deployed ones, but it also registers providers and the
# console's application, and updates roles.
name: rulekeeper

# Older versions publish what .funcignore leaves out, or miss the values that a hook sets.
requiredVersions:
  azd: ">= 1.18.0"

services:
  rulekeeper:
    project: .
    language: python
    host: function

workflows:
  up:
    steps:
      # Without --no-state, azd skips a template that has not changed, whatever became of its resources.
      - azd: provision --no-state
      - azd: deploy --all
      # An event subscription can only point at a function that exists.
      - azd: provision --no-state

hooks:
  preup:
    posix: { shell: sh, interactive: true, run: python3 -m hooks preup }
    windows: { shell: pwsh, interactive: true, run: python -m hooks preup }
  preprovision:
    posix: { shell: sh, interactive: true, run: python3 -m hooks preprovision }
    windows: { shell: pwsh, interactive: true, run: python -m hooks preprovision }
  postprovision:
    posix: { shell: sh, interactive: true, run: python3 -m hooks postprovision }
    windows: { shell: pwsh, interactive: true, run: python -m hooks postprovision }
  postdeploy:
    posix: { shell: sh, interactive: true, run: python3 -m hooks postdeploy }
    windows: { shell: pwsh, interactive: true, run: python -m hooks postdeploy }
  postup:
    posix: { shell: sh, interactive: true, run: python3 -m hooks postup }
    windows: { shell: pwsh, interactive: true, run: python -m hooks postup }
  predown:
    posix: { shell: sh, interactive: true, run: python3 -m hooks predown }
    windows: { shell: pwsh, interactive: true, run: python -m hooks predown }
  postdown:
    posix: { shell: sh, interactive: true, run: python3 -m hooks postdown }
    windows: { shell: pwsh, interactive: true, run: python -m hooks postdown }
