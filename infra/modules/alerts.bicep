// What the bot can't tell by itself, found in its log. The alerts on events are in topic-alerts.bicep.

param name string
param location string
param insightsId string
param actionGroupId string

var alerts = [
  {
    name: 'no-sweep'
    title: 'Rulekeeper has not swept every subscription for 30 minutes'
    advice: 'It sweeps every 5 minutes, so the app is stopped, or fails on a setting, its storage or one subscription. Wipes may not be restored. Run: rulekeeper doctor'
    severity: 1
    query: '''
traces
| extend line = parse_json(message)
| where tostring(line.event) == "swept"
| summarize sweeps = count(), fewest = min(toint(line.late))
| where sweeps == 0 or fewest > 0
'''
  }
  {
    name: 'poison'
    title: 'Rulekeeper failed on every try at a queue message'
    advice: 'A resource or a subscription went unchecked. The error is under Failures in Application Insights. Once it is mended, run: rulekeeper sweep --apply'
    severity: 2
    query: '''
traces
| extend line = parse_json(message)
| where tostring(line.event) == "poison message"
'''
  }
  {
    name: 'outbox'
    title: 'Rulekeeper\'s cards are not reaching Teams'
    advice: 'Every sweep for 30 minutes found cards waiting. Restores go on, but nobody hears of holds. Run: rulekeeper status'
    severity: 2
    query: '''
traces
| extend line = parse_json(message)
| where tostring(line.event) == "swept"
| summarize sweeps = count(), fewest = min(toint(line.outbox))
| where sweeps >= 4 and fewest > 0
'''
  }
]

// Each fires while its query gives a row.
resource rules 'Microsoft.Insights/scheduledQueryRules@2022-06-15' = [
  for alert in alerts: {
    name: '${name}-${alert.name}'
    location: location
    kind: 'LogAlert'
    properties: {
      displayName: alert.title
      description: alert.advice
      severity: alert.severity
      enabled: true
      scopes: [insightsId]
      evaluationFrequency: 'PT15M'
      windowSize: 'PT30M'
      criteria: {
        allOf: [{ query: alert.query, timeAggregation: 'Count', operator: 'GreaterThan', threshold: 0 }]
      }
      autoMitigate: true
      actions: { actionGroups: [actionGroupId] }
    }
  }
]
