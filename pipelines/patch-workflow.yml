# A GitHub workflow that keeps one pull request up to date with `rulekeeper patch`.
# Copy it into .github/workflows, set its variables, and change `infra` to your code's folder.
#
# Its identity needs the role Storage Blob Data Reader on Rulekeeper's storage account, and the
# repository must allow Actions to create pull requests. RULEKEEPER_SOURCE is what pip installs from.
#
# The job fails while an edit must be made by hand. It overwrites its branch at each run, so make
# such edits on another. GitHub starts no workflow for a pull request that is opened with the job's
# own token: to have preflight run on it, use an app's token.
on:
  schedule:
    - cron: "17 * * * *"
  workflow_dispatch:
permissions:
  contents: write
  pull-requests: write
  id-token: write
concurrency: rulekeeper-patch
jobs:
  patch:
    runs-on: ubuntu-latest
    env:
      SCOPE: ${{ vars.RESOURCE_GROUP_ID }}
      RULEKEEPER_STORAGE: ${{ vars.RULEKEEPER_STORAGE }}
      GH_TOKEN: ${{ github.token }}
    steps:
      - uses: actions/checkout@v4
      - uses: azure/login@v2
        with:
          client-id: ${{ vars.AZURE_CLIENT_ID }}
          tenant-id: ${{ vars.AZURE_TENANT_ID }}
          allow-no-subscriptions: true
      - run: pipx install "${{ vars.RULEKEEPER_SOURCE }}"
      - run: |
          status=0
          rulekeeper patch infra --from "$SCOPE" --apply > "$RUNNER_TEMP/report" || status=$?
          cat "$RUNNER_TEMP/report"
          if ! git diff --quiet; then
            git switch --create rulekeeper/patch
            git -c user.name=Rulekeeper -c user.email=rulekeeper@example.com \
              commit --all --message "Bring the network's code in line with what was approved"
            git push --force origin rulekeeper/patch
            # Indented, so that no rule's description is taken for Markdown.
            head -c 50000 "$RUNNER_TEMP/report" | sed 's/^/    /' > "$RUNNER_TEMP/body"
            if [ -z "$(gh pr list --head rulekeeper/patch --json number --jq '.[].number')" ]; then
              gh pr create --head rulekeeper/patch --fill --body-file "$RUNNER_TEMP/body"
            else
              gh pr edit rulekeeper/patch --body-file "$RUNNER_TEMP/body"
            fi
          fi
          exit "$status"
