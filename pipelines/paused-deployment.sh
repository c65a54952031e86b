#!/usr/bin/env bash
# An example: pause Rulekeeper, deploy, make the deployed file the baseline, and resume.
#
# Run it after `az login`, in a job that never runs twice at once, since one job's resume would end
# another's pause. It needs FUNCTION_URL, NSG (the resource's id) and CLIENT_ID, which
# `azd env get-value RULEKEEPER_SIGN_IN_CLIENT_ID` prints. If the job dies, the pause expires.
#
# The import keeps a person's closure that the file lacks, and a Deny that the deployment dropped
# returns after the resume. Keep `replace=true` out of the pipeline, since it would end both.
set -euo pipefail
order() {
  token=$(az account get-access-token --resource "api://$CLIENT_ID" --query accessToken -o tsv)
  curl -sS --fail-with-body "$FUNCTION_URL/api/v1/$1" --data-binary "$2" \
    -H "Authorization: Bearer $token" -H "Content-Type: application/json"
}
resume() {
  order "resume?apply=true" "{\"scope\": \"$NSG\"}" | jq -e 'all(.results[]; .outcome == "in_sync")'
}

order "pause?apply=true" "{\"scope\": \"$NSG\", \"for\": \"30m\", \"reason\": \"a release\"}"
trap resume EXIT # also when the deployment fails
./deploy.sh
order "import?apply=true&into=$NSG" @nsg.json
