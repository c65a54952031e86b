"""One write, told in each shape that Azure has for it."""

import json

from remediation.sandbox.example import NSG

OPERATION = "Microsoft.Network/networkSecurityGroups/write"
TIME = "2026-03-02T09:30:00.1234567Z"
CLAIMS = {
    "appid": "AAAA0000-0000-4000-8000-000000000001",
    "idtyp": "app",
    "http://schemas.microsoft.com/identity/claims/objectidentifier": "bbbb",
    "ipaddr": "203.0.113.9",
}


def shapes(target=NSG, operation=OPERATION, time=TIME, claims=CLAIMS, succeeded=True):
    verb = "Delete" if operation.endswith("delete") else "Write"
    type_ = f"Microsoft.Resources.Resource{verb}{'Success' if succeeded else 'Failure'}"
    status = "Succeeded" if succeeded else "Failed"
    data = {
        "operationName": operation,
        "resourceUri": target,
        "claims": claims,
        "correlationId": "c-1",
        "status": "Succeeded",
    }
    grid = {
        "id": "1",
        "subject": target,
        "eventType": type_,
        "eventTime": time,
        "data": data,
        "dataVersion": "2",
    }
    cloud = {
        "id": "1",
        "subject": target,
        "type": type_,
        "time": time,
        "data": data,
        "source": "/subscriptions/x",
    }
    authorization = {"scope": target, "action": operation}
    common = {"correlationId": "c-1", "eventTimestamp": time, "authorization": authorization}
    entry = common | {
        "resourceId": target.lower(),
        "operationName": {"value": operation},
        "status": {"value": status},
        "claims": claims,
    }
    exported = {
        "time": time,
        "resourceId": target.upper(),
        "operationName": operation.upper(),
        "resultType": "Success" if succeeded else "Failure",
        "correlationId": "c-1",
        "identity": {"authorization": authorization, "claims": claims},
    }
    context = common | {"operationName": operation, "status": status, "claims": json.dumps(claims)}
    essentials = {"alertTargetIDs": [target.lower()]}
    return {
        "Event Grid": grid,
        "Event Grid, in a list": [grid],
        "Event Grid, with claims as a string": grid
        | {"data": data | {"claims": json.dumps(claims)}},
        "Event Grid dead letter": grid | {"deadLetterReason": "MaxDeliveryAttemptsExceeded"},
        "CloudEvent": cloud | {"specversion": "1.0"},
        "CloudEvent dead letter": cloud | {"deadletterreason": "MaxDeliveryAttemptsExceeded"},
        "Activity Log entry": entry,
        "Activity Log page": {"value": [entry], "nextLink": None},
        "diagnostic export": {"records": [exported]},
        "alert": {
            "schemaId": "azureMonitorCommonAlertSchema",
            "data": {"essentials": essentials, "alertContext": context},
        },
    }
