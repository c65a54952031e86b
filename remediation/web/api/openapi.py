"""Generates the OpenAPI document from the route table and each handler's models and docstring."""

from collections.abc import Callable, Mapping
from inspect import getdoc
from typing import Any, get_args

from pydantic import Field, TypeAdapter
from pydantic.json_schema import models_json_schema

from remediation.kinds.kind import Json
from remediation.operations.bulk.responses import OrderRunning
from remediation.operations.responses import Response
from remediation.web.api.bodies import Resource, Since
from remediation.web.api.paths import KEY_ROUTES, LARGEST_LIMIT, ROUTES, Route
from remediation.web.api.replays import ReplayRunning

Handler = Callable[..., Response]

_ABOUT = (
    "Each POST is a preview unless it has `?apply=true`. The app role Rulekeeper.Reader may see "
    "and preview, and may apply where the policy lists it under `operators`. Rulekeeper.Operator "
    "may apply anywhere, and Rulekeeper.Administrator may also store the policy. "
    "A 200 says only that the order was "
    "received, so read each result's `outcome`. Answers may gain fields in later releases."
)
_SECURITY = {
    "token": {"type": "http", "scheme": "bearer", "description": "A Microsoft Entra ID token."},
    "keyInHeader": {"type": "apiKey", "in": "header", "name": "x-functions-key"},
    "keyInQuery": {"type": "apiKey", "in": "query", "name": "code"},
}
_QUERY: dict[str, Json] = {
    "id": {"required": True, "schema": TypeAdapter(Resource).json_schema()},
    "since": {"schema": TypeAdapter(Since).json_schema()},
    "until": {"description": "The same. A date includes its day.", "schema": {"type": "string"}},
    "part": {"description": "From 1 to the answer's `parts`.", "schema": {"type": "integer"}},
    "limit": {
        "description": "How many a page has at most. Without it, the list is whole.",
        "schema": {"type": "integer", "minimum": 1, "maximum": LARGEST_LIMIT},
    },
    "after": {"description": "The `next` of the page before.", "schema": {"type": "string"}},
    "scope": {"description": "Only a subscription or a group.", "schema": {"type": "string"}},
    "incident": {"description": "An incident's id.", "schema": {"type": "string"}},
    "apply": {"description": "Without it, nothing is changed.", "schema": {"type": "boolean"}},
    "into": {
        "description": "The resource, or the parent or scope of all. By default, their own ids.",
        "schema": {"type": "string"},
    },
    "name": {"description": "Only this resource, by name or id.", "schema": {"type": "string"}},
    "replace": {"description": "Also drop closures that it lacks.", "schema": {"type": "boolean"}},
    "despite_intents": {"description": "Even against intents.", "schema": {"type": "boolean"}},
    "reason": {"description": "The journal keeps 500 characters.", "schema": {"type": "string"}},
}
_RUNNING_HEADERS = {
    "Location": {"required": True, "description": "Follow it here.", "schema": {"type": "string"}},
    "Retry-After": {"required": True, "description": "In seconds.", "schema": {"type": "integer"}},
}
_ERRORS = {
    400: "The body or a parameter can't be used.",
    401: "There is no token. A bad token or key gets the platform's own 401, without this body.",
    403: "The caller's rights do not cover it, or another site's page made the request.",
    404: "There is no such replay or order, or the resource is not protected.",
    409: "The order does not fit things as they now are, and nothing was done.",
    413: "The body is over 1 MB or, for a replay or an import, over 16 MB; or it is about "
    "too many resources.",
    503: "Sign-in is off, a setting is bad, storage or Azure is out of reach, something stored is "
    "damaged, or another worker is busy with the resource.",
    504: "No result came within 195 s. The work may still be going on.",
}


class ErrorResponse(Response):
    error: str = Field(description="One line that names the cause.")


def document(handlers: Mapping[str, Handler]) -> Json:
    models: list[Any] = []  # all that the operations refer to

    def content(*any_of: Any, mode: str = "serialization") -> Json:
        models.extend((model, mode) for model in any_of)
        refs = [{"$ref": f"#/components/schemas/{model.__name__}"} for model in any_of]
        return {"application/json": {"schema": {"anyOf": refs} if len(refs) > 1 else refs[0]}}

    paths: dict[str, Json] = {}
    for route in ROUTES + KEY_ROUTES:
        operation = _operation(route, handlers[f"{route.method} {route.path}"], content)
        paths.setdefault(f"/{route.full_path}", {})[route.method.lower()] = operation
    _, schemas = models_json_schema(models, ref_template="#/components/schemas/{model}")
    return {
        "openapi": "3.1.0",
        "info": {"title": "Rulekeeper", "version": "1", "description": _ABOUT},
        "servers": [{"url": "/api"}],
        "security": [{"token": []}],
        "paths": paths,
        "components": {"securitySchemes": _SECURITY, "schemas": schemas["$defs"]},
    }


def _operation(route: Route, handler: Handler, content: Callable[..., Json]) -> Json:
    parameters = [{"name": name, "in": "query", **_QUERY[name]} for name in route.parameters]
    if "{id}" in route.path:
        parameters += [{"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}]

    returned, responses = handler.__annotations__["return"], dict[str, Json]()
    models = get_args(returned) or (returned,)
    running = [model for model in models if model in (ReplayRunning, OrderRunning)]
    final = [model for model in models if model not in running]
    about = final[0].__doc__ if len(final) == 1 else None
    responses["200"] = {"description": about or "The answer.", "content": content(*final)}
    for model in running:
        answer = {"description": model.__doc__, "content": content(model)}
        responses["202"] = answer | {"headers": _RUNNING_HEADERS}
    for status in sorted(route.errors + ((503,) if route.by_key else (400, 401, 403, 503, 504))):
        responses[str(status)] = {"description": _ERRORS[status], "content": content(ErrorResponse)}

    summary, _, details = (getdoc(handler) or "").partition("\n\n")
    operation: Json = {
        "operationId": route.operation_id,
        "summary": summary,
        "description": details,
    }
    if body := handler.__annotations__.get("body"):
        operation["requestBody"] = {"required": True, "content": content(body, mode="validation")}
    if route.by_key:
        operation["security"] = [{"keyInHeader": []}, {"keyInQuery": []}]
        responses["401"] = {"description": "The function key is missing or wrong."}
    return operation | {"parameters": parameters, "responses": responses}
