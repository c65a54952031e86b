"""The Event Grid event for a write that has ended. It says who and what, and has no content."""

from remediation.sandbox.arm.callers import TENANT_ID
from remediation.sandbox.arm.errors import Json
from remediation.sandbox.arm.kinds import NAMESPACE
from remediation.sandbox.arm.resources import new_guid
from remediation.sandbox.arm.writes import Result, timestamp

_SUFFIXES = {"Succeeded": "Success", "Failed": "Failure", "Canceled": "Cancel"}


def event_for(result: Result) -> Json:
    write, status = result.write, result.ending.status
    id = write.target
    data = {
        "authorization": {
            "scope": id.as_logged,
            "action": write.operation_name,
            "evidence": {"role": "Contributor"},
        },
        "claims": write.caller.claims,
        "correlationId": write.correlation_id,
        "resourceProvider": NAMESPACE,
        "resourceUri": id.as_logged,
        "operationName": write.operation_name,
        "status": status,
        "subscriptionId": id.subscription,
        "tenantId": TENANT_ID,
    }
    if write.verb == "delete":
        data["httpRequest"] = write.http_request | {"url": write.url}
    return {
        "subject": id.as_logged,
        "eventType": f"Microsoft.Resources.Resource{write.verb.title()}{_SUFFIXES[status]}",
        "eventTime": timestamp(result.reported),
        "id": new_guid(),
        "data": data,
        "dataVersion": "2",
        "metadataVersion": "1",
        "topic": f"/subscriptions/{id.subscription}",
    }
