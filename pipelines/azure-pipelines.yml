# Steps that judge a change to network rules, and say so on the pull request. See docs/pipelines.md.
parameters:
  - name: source # what pip installs Rulekeeper from
    type: string
  - name: file
    type: string
  - name: arguments # more for `rulekeeper preflight`
    type: object
    default: []
  - name: serviceConnection # to read Azure and storage with
    type: string
    default: ""
  - name: comment
    type: boolean
    default: "true"

steps:
  - bash: |
      set -euo pipefail
      python3 -m venv "$AGENT_TEMPDIRECTORY/rulekeeper"
      "$AGENT_TEMPDIRECTORY/rulekeeper/bin/pip" install --quiet --disable-pip-version-check "$SOURCE"
    displayName: Install Rulekeeper
    env:
      SOURCE: ${{ parameters.source }}

  # A service connection signs in only within its own task, so either task runs the same script.
  - bash: |
      set -euo pipefail
      rm -f "$AGENT_TEMPDIRECTORY/preflight.md"
      mapfile -t arguments < <(jq -r '.[]' <<<"$GIVEN")
      if [[ $BUILD_REASON == PullRequest ]]; then
        arguments+=("--base-ref=HEAD^1")
      fi
      {
        printf '%q ' "$AGENT_TEMPDIRECTORY/rulekeeper/bin/rulekeeper" preflight "${arguments[@]}" \
          --format markdown -- "$FILE"
        printf '>%q\n' "$AGENT_TEMPDIRECTORY/preflight.md"
      } >"$AGENT_TEMPDIRECTORY/preflight.sh"
    displayName: Prepare the command
    env:
      FILE: ${{ parameters.file }}
      GIVEN: ${{ convertToJson(parameters.arguments) }}

  - ${{ if eq(parameters.serviceConnection, '') }}:
      - bash: bash "$AGENT_TEMPDIRECTORY/preflight.sh"
        displayName: Judge the change
  - ${{ if ne(parameters.serviceConnection, '') }}:
      - task: AzureCLI@2
        displayName: Judge the change
        inputs:
          azureSubscription: ${{ parameters.serviceConnection }}
          scriptType: bash
          scriptLocation: inlineScript
          inlineScript: bash "$AGENT_TEMPDIRECTORY/preflight.sh"

  - bash: |
      set -euo pipefail
      id=$(sha256sum <<<"$SUBJECT" | cut -c 1-16)
      report=$AGENT_TEMPDIRECTORY/preflight-$id.md
      if [[ -s $AGENT_TEMPDIRECTORY/preflight.md ]]; then
        mv "$AGENT_TEMPDIRECTORY/preflight.md" "$report"
      else
        echo "Rulekeeper's preflight could not run. The job's log says why." >"$report"
      fi
      cat "$report"
      echo "##vso[task.uploadsummary]$report"
      if [[ ${MAY_COMMENT,,} != true || $BUILD_REASON != PullRequest || $BUILD_REPOSITORY_PROVIDER != TfsGit ]]; then
        exit 0
      fi

      threads=$SYSTEM_COLLECTIONURI$SYSTEM_TEAMPROJECTID/_apis/git/repositories/$BUILD_REPOSITORY_ID
      threads+=/pullRequests/$SYSTEM_PULLREQUEST_PULLREQUESTID/threads
      call() {
        curl --silent --show-error --fail --max-time 60 --request "$1" "$threads$2?api-version=7.1" \
          --header "Authorization: Bearer $TOKEN" --header "Content-Type: application/json" "${@:3}"
      }
      post() {
        marker="<!-- rulekeeper $id -->"
        comment=$(jq -Rs --arg marker "$marker" '{content: ($marker + "\n" + .)}' "$report")
        thread=$(call GET "" | jq -r --arg marker "$marker" \
          '[.value[] | select(.comments[0].content // "" | startswith($marker))][-1].id // ""') || return
        if [[ -n $thread ]]; then
          call PATCH "/$thread/comments/1" --data-binary @- <<<"$comment"
        else
          # The step's result is the gate, so the thread waits for nobody to resolve it.
          jq '{comments: [.], status: "closed"}' <<<"$comment" | call POST "" --data-binary @-
        fi
      }
      post >/dev/null ||
        echo "##vso[task.logissue type=warning]The report is only in the summary. To comment, the build service must be allowed to contribute to pull requests."
    displayName: Post the report
    condition: succeededOrFailed()
    env:
      MAY_COMMENT: ${{ parameters.comment }}
      SUBJECT: ${{ parameters.file }} ${{ convertToJson(parameters.arguments) }}
      TOKEN: $(System.AccessToken)
