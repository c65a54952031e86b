openapi: 3.1.0
info:
  title: Rulekeeper
  version: "1"
  description: >-
    Rulekeeper undoes wipes and never undoes decisions. Each POST is a preview unless it has
    `?apply=true`. The app role Rulekeeper.Reader may see and preview, and Rulekeeper.Operator may
    also apply. A 200 says that the order was heard: read each result's `outcome`.
    Answers may gain fields in later releases.
servers:
  - url: /api
security:
  - token: []

paths:
  /v1/status:
    get:
      operationId: status
      summary: What needs a person, what is protected, and when the bot was last at work
      description: From storage alone, so each result is that of the last look.
      responses:
        "200":
          description: What needs a person comes first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Status" }
        <<: &guarded
          "400": { $ref: "#/components/responses/BadRequest" }
          "401": { $ref: "#/components/responses/NotSignedIn" }
          "403": { $ref: "#/components/responses/Forbidden" }
          "503": { $ref: "#/components/responses/Unavailable" }
          "504": { $ref: "#/components/responses/TooSlow" }

  /v1/resource:
    get:
      operationId: resource
      summary: How one resource stands against its baseline now
      description: By a fresh look, which is not stored. `last_look` is the last one that was.
      parameters:
        - $ref: "#/components/parameters/id"
      responses:
        "200":
          description: One result.
          content:
            application/json:
              schema:
                type: object
                required: [results]
                properties:
                  results: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        "404": { $ref: "#/components/responses/NotFound" }
        <<: *guarded

  /v1/history:
    get:
      operationId: history
      summary: Who changed what, what the bot did and why, and each baseline version
      parameters:
        - $ref: "#/components/parameters/id"
        - name: since
          in: query
          schema: { $ref: "#/components/schemas/Since" }
      responses:
        "200":
          description: Oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [resource, entries]
                properties:
                  resource: { type: string }
                  entries: { type: array, items: { $ref: "#/components/schemas/Entry" } }
        <<: *guarded

  /v1/pause:
    post:
      operationId: pause
      summary: Stop writes and cards for a time
      parameters:
        - $ref: "#/components/parameters/apply"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [scope, for, reason]
              additionalProperties: false
              properties:
                scope: { $ref: "#/components/schemas/Scope" }
                for: { type: string, description: 7 days at most., examples: [30m, 2h] }
                reason: { $ref: "#/components/schemas/Reason", minLength: 1 }
      responses:
        "200":
          description: The pause that was made, or would be.
          content:
            application/json:
              schema:
                type: object
                required: [applied, pause, covers]
                properties:
                  applied: { $ref: "#/components/schemas/Applied" }
                  pause: { $ref: "#/components/schemas/Pause" }
                  covers:
                    type: integer
                    description: How many protected resources are in the scope. 0 may be a typo.
        "413": { $ref: "#/components/responses/TooLarge" }
        <<: *guarded

  /v1/resume:
    post:
      operationId: resume
      summary: End the pause on exactly this scope, and look at all that it covered
      description: What differs is then held. A preview shows it as waiting, since the pause lasts.
      parameters:
        - $ref: "#/components/parameters/apply"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [scope]
              additionalProperties: false
              properties:
                scope: { $ref: "#/components/schemas/Scope" }
                plan: { $ref: "#/components/schemas/Plan" }
                reason: { $ref: "#/components/schemas/Reason" }
      responses:
        "200":
          description: A result for each protected resource in the scope.
          content:
            application/json:
              schema:
                type: object
                required: [applied, resumed, results]
                properties:
                  applied: { $ref: "#/components/schemas/Applied" }
                  resumed: { type: [string, "null"], description: Null if it was not paused. }
                  plan: { type: string, description: In a preview. It names the scope's pauses. }
                  results: { $ref: "#/components/schemas/Results" }
        <<: &refusable
          <<: *guarded
          "409": { $ref: "#/components/responses/Refused" }
          "413": { $ref: "#/components/responses/TooLarge" }

  /v1/restore:
    post:
      operationId: restore
      summary: Put baseline items back, held or not
      description: >-
        A write that outlasts the request, as one that reaches a firewall does, is answered as
        `waiting`, and a worker sees it to its end. Follow it at /v1/resource.
      parameters:
        - $ref: "#/components/parameters/apply"
      requestBody: { $ref: "#/components/requestBodies/Restore" }
      responses:
        "200":
          description: One result.
          content:
            application/json:
              schema:
                type: object
                required: [applied, results]
                properties:
                  applied: { $ref: "#/components/schemas/Applied" }
                  results: { $ref: "#/components/schemas/Results" }
        <<: *refusable

  /v1/accept:
    post:
      operationId: accept
      summary: Take the live change into the baseline
      description: It needs `plan` to accept the loss of every item.
      parameters:
        - $ref: "#/components/parameters/apply"
      requestBody: { $ref: "#/components/requestBodies/Accept" }
      responses:
        "200":
          description: One revision.
          content:
            application/json:
              schema:
                type: object
                required: [applied, results]
                properties:
                  applied: { $ref: "#/components/schemas/Applied" }
                  results: { type: array, items: { $ref: "#/components/schemas/Revision" } }
        <<: *refusable

  /v1/replay:
    post:
      operationId: replay
      <<: &replay
        summary: Feed past events through the decision, against today's baseline
        parameters:
          - $ref: "#/components/parameters/apply"
          - name: reason
            in: query
            description: For the journal, which keeps 500 characters.
            schema: { type: string }
        requestBody: { $ref: "#/components/requestBodies/Replay" }
      responses:
        <<: [&started {
          "200": { $ref: "#/components/responses/ReplayPreview" },
          "202": { $ref: "#/components/responses/ReplayRunning" },
          "413": { $ref: "#/components/responses/TooLarge" } }, *guarded]

  /v1/replay/{id}:
    get:
      operationId: followReplay
      <<: &follow
        summary: How far an applied replay has come
        parameters:
          - { name: id, in: path, required: true, schema: { type: string } }
      responses:
        <<: [&followed {
          "200": { $ref: "#/components/responses/ReplayDone" },
          "202": { $ref: "#/components/responses/ReplayRunning" },
          "404": { $ref: "#/components/responses/NotFound" } }, *guarded]

  /v1/openapi.json:
    get:
      operationId: description
      summary: This description
      responses:
        "200":
          description: OpenAPI 3.1.
          content:
            application/json:
              schema: { type: object }
        <<: *guarded

  /replay:
    post:
      operationId: replayByKey
      <<: *replay
      security: &by_key
        - keyInHeader: []
        - keyInQuery: []
      responses:
        <<: [*started, &keyed {
          "401": { description: The function key is missing or wrong. },
          "503": { $ref: "#/components/responses/Unavailable" } }]
        "400": { $ref: "#/components/responses/BadRequest" }

  /replay/{id}:
    get:
      operationId: followReplayByKey
      <<: *follow
      security: *by_key
      responses:
        <<: [*followed, *keyed]

components:
  securitySchemes:
    token:
      type: http
      scheme: bearer
      bearerFormat: JWT
      description: A Microsoft Entra ID token for the app's registration, with one of its app roles.
    keyInHeader: { type: apiKey, in: header, name: x-functions-key }
    keyInQuery: { type: apiKey, in: query, name: code }

  parameters:
    id:
      name: id
      in: query
      required: true
      schema: { $ref: "#/components/schemas/ResourceId" }
    apply:
      name: apply
      in: query
      description: Without it, nothing is changed.
      schema: { type: boolean, default: false }

  requestBodies:
    Restore:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [resource]
            additionalProperties: false
            properties: &order
              resource: { $ref: "#/components/schemas/ResourceId" }
              items:
                type: array
                description: Only these, by name. Leave it out for all.
                minItems: 1
                items: { type: string, minLength: 1 }
              plan: { $ref: "#/components/schemas/Plan" }
              reason: { $ref: "#/components/schemas/Reason" }
    Accept:
      required: true
      content:
        application/json:
          schema:
            type: object
            required: [resource]
            additionalProperties: false
            properties:
              <<: *order
              despite_intents:
                type: boolean
                default: false
                description: Go ahead even if the new baseline violates the NSG's stored intents.
    Replay:
      required: true
      description: It says where to look, and never supplies rules.
      content:
        application/json:
          schema:
            anyOf:
              - type: object
                minProperties: 1
                maxProperties: 1
                additionalProperties: false
                properties:
                  resource: { $ref: "#/components/schemas/ResourceId" }
                  since: { $ref: "#/components/schemas/Since" }
                  dead_letters: { const: true }
              - type: [object, array]
                description: Event Grid events, CloudEvents, Activity Log entries or alerts.

  responses:
    ReplayPreview:
      description: What it would do.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Replay" }
    ReplayRunning:
      description: The work is queued or under way. The results are those so far.
      headers:
        Location: { required: true, description: Where to follow it., schema: { type: string } }
        Retry-After: { required: true, description: In seconds., schema: { type: integer } }
      content: &replay_by_id
        application/json:
          schema: { $ref: "#/components/schemas/Replay", required: [id, status] }
    ReplayDone:
      description: Each resource has its result.
      content: *replay_by_id
    BadRequest:
      description: The body or a parameter can't be used.
      content: &error
        application/json:
          schema:
            type: object
            required: [error]
            properties:
              error: { type: string, description: One line that names the cause. }
    NotSignedIn:
      description: There is no token. One that is bad or has expired gets the platform's own 401.
      content: *error
    Forbidden:
      description: The caller lacks the app role, or another site's page made the request.
      content: *error
    NotFound:
      description: There is no such replay, or the resource is not protected.
      content: *error
    Refused:
      description: The order does not fit things as they now are, and nothing was done.
      content: *error
    TooLarge:
      description: The body is over 1 MB or, for a replay, over 16 MB or 1,000 resources.
      content: *error
    Unavailable:
      description: >-
        Sign-in is off, the app's settings are bad, storage or Azure is out of reach, something
        stored is damaged, or another worker is busy with the resource.
      content: *error
    TooSlow:
      description: No result came within 195 s. The work may still be going on.
      content: *error

  schemas:
    ResourceId:
      type: string
      description: An ARM resource id, in any letter case.
      examples:
        - /subscriptions/00000000-0000-0000-0000-000000000000/resourceGroups/rg-net/providers/Microsoft.Network/networkSecurityGroups/nsg-app
    Scope:
      type: string
      description: The id of a resource, a resource group or a subscription.
    Since:
      type: string
      description: A time, in UTC unless it says otherwise, or a duration before now.
      examples: ["2026-03-02T09:00Z", 2h]
    Reason: { type: string, description: For the journal., maxLength: 500 }
    Plan:
      type: [string, "null"]
      description: A preview's. The order is refused if anything has changed since.
      minLength: 1
      maxLength: 100
    Applied: { type: boolean, description: False for a preview. }
    TimeOrNever: { type: [string, "null"], format: date-time }
    Lines: { type: array, items: { type: string } }
    ChangeKind:
      type: string
      enum: [missing, changed, renamed, extra, revived, failed, required]

    Change:
      type: object
      required: [kind, name, action, reason]
      properties:
        kind: { $ref: "#/components/schemas/ChangeKind" }
        name: { type: string }
        action: { type: string, enum: [restore, hold, keep, wait, remove] }
        reason: { type: string }

    Result:
      type: object
      required: [resource, outcome, changes]
      properties: &result
        resource: { type: string }
        outcome:
          type: string
          description: "`unchecked` is only in the status, for a baseline with no look yet."
          enum: [in_sync, restored, would_restore, waiting, held, reported, failed, unprotected, unchecked]
        changes: { type: array, items: { $ref: "#/components/schemas/Change" } }
        cause: { type: string, description: "Who wiped it, and when." }
        message: { type: string }
        plan: { type: string, description: Names the baseline and live items that were seen. }
        effect: &effect
          $ref: "#/components/schemas/Lines"
          description: What the change means for traffic, where it means anything.
    Results: { type: array, items: { $ref: "#/components/schemas/Result" } }

    Standing:
      type: object
      required: [resource, outcome, changes, version, mode, last_look]
      properties:
        <<: *result
        version: { type: integer, description: Of the baseline. 0 if there is none. }
        mode: { type: string, enum: [observe, restore, enforce] }
        last_look: { $ref: "#/components/schemas/TimeOrNever" }

    Revision:
      type: object
      required: [resource, outcome, version, items, changes, notes]
      properties:
        resource: { type: string }
        outcome: { type: string, enum: [revised, would_revise, unchanged] }
        version: { type: integer, description: The newest that exists. }
        items: { type: integer, description: "How many the baseline holds, or would." }
        changes:
          type: array
          items:
            type: object
            required: [kind, name, reason]
            properties:
              kind: { $ref: "#/components/schemas/ChangeKind" }
              name: { type: string }
              reason: { type: string }
        notes: { $ref: "#/components/schemas/Lines" }
        plan: { type: string }
        effect: *effect
        live: { $ref: "#/components/schemas/Result" }

    Pause:
      type: object
      required: [scope, until, by, reason]
      properties:
        scope: { type: string }
        until: { type: string, format: date-time }
        by: { type: string }
        reason: { type: string }

    Status:
      type: object
      required: [results, pauses, requirements, last_event, last_sweep, cards_waiting, problems]
      properties:
        results: { type: array, items: { $ref: "#/components/schemas/Standing" } }
        pauses: { type: array, items: { $ref: "#/components/schemas/Pause" } }
        requirements:
          type: array
          items:
            type: object
            required: [scope, items, by, reason]
            properties:
              scope: { type: string }
              items: { $ref: "#/components/schemas/Lines" }
              by: { type: string }
              reason: { type: string }
        last_event: { $ref: "#/components/schemas/TimeOrNever" }
        last_sweep: { $ref: "#/components/schemas/TimeOrNever" }
        cards_waiting: { type: integer }
        problems: { $ref: "#/components/schemas/Lines" }

    Entry:
      type: object
      required: [at, by, what, text, incident, items]
      properties:
        at: { type: string, format: date-time }
        by: { type: string }
        what: { type: string }
        text: { type: string }
        incident: { type: [string, "null"] }
        items:
          type: array
          items:
            type: object
            required: [name, kind, action, reason]
            properties:
              name: { type: string }
              kind: { $ref: "#/components/schemas/ChangeKind" }
              action: { type: string, description: Empty in a baseline version. }
              reason: { type: string }

    Replay:
      type: object
      required: [results]
      properties:
        id: { type: string }
        status: { type: string, enum: [running, done] }
        results: { $ref: "#/components/schemas/Results" }
        ignored: { type: integer, description: "Events that failed, are unrelated or are the bot's own." }
        problems: { $ref: "#/components/schemas/Lines" }
