"""Serves a console request: admits the visitor, runs the view and renders its page."""

import re
from collections.abc import Callable, Mapping
from functools import partial
from urllib.parse import parse_qsl, urlencode

import azure.functions as func

from remediation.errors import NotAllowedError, RulekeeperError, TooLargeError, UnconfirmedError
from remediation.services import Services
from remediation.web.console import (
    audit,
    incidents,
    listing,
    orders,
    overview,
    pages,
    pauses,
    policy,
    replays,
    results,
    versions,
)
from remediation.web.console.exchange import Download, Page, PageRequest, Redirect, url
from remediation.web.console.form_signature import check_signature
from remediation.web.console.rendering import STATIC, render
from remediation.web.console.rights import check_rights, may_order
from remediation.web.errors import load_services, status_and_title
from remediation.web.sign_in import SIGN_IN, AccessError, NotSignedInError, admit
from remediation.words import printable

View = Callable[[PageRequest], Page | Redirect | Download]

PAGES: dict[str, View] = {
    "": overview.overview,
    "resources": listing.resources,
    "wipes": overview.wipes,
    "resource": pages.resource,
    "history": pages.history,
    "incidents": incidents.incidents,
    "incident": incidents.incident,
    "policy": policy.policy,
    "writers": policy.writers,
    "audit": audit.audit,
    "download": audit.download,
    "versions": versions.versions,
    "version": versions.version,
    "compare": versions.compare,
    **{command: partial(orders.preview, command) for command in orders.COMMANDS},
    "pause": pauses.preview_pause,
    "resume": pauses.preview_resume,
    "replay": replays.preview,
    "order": results.order,
}
ORDERS: dict[str, View] = {
    **{command: partial(orders.confirm, command) for command in orders.COMMANDS},
    "pause": pauses.pause,
    "resume": pauses.resume,
    "replay": replays.start,
    "policy": policy.store,
}

MAX_FORM_BYTES = 2**20  # a preview of 500 resources takes about a fifth
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'self'; img-src 'self'; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
    # With no-referrer a browser hides a form's origin too, and its POST would be refused.
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Strict-Transport-Security": "max-age=31536000",
    "Cache-Control": "no-store",
}


def serve(
    request: func.HttpRequest, connect: Callable[[], Services], environ: Mapping[str, str]
) -> func.HttpResponse:
    path, acts = request.route_params.get("path", "").strip("/"), request.method == "POST"
    if path in STATIC and not acts:  # a refusal needs its stylesheet too
        type_, content = STATIC[path]
        return _response(200, content, type_, {"Cache-Control": "max-age=31536000, immutable"})

    context: dict[str, object] = {"path": path, "who": None, "fields": {}}
    try:
        context["who"] = who = admit(request, environ)
        if (view := (ORDERS if acts else PAGES).get(path)) is None:
            answer: Page | Redirect | Download = Page("not_found", status=404)
        else:
            page_request = PageRequest(load_services(connect), who, _fields(request))
            context |= {"fields": page_request.fields, "now": page_request.services.clock.now()}
            if acts:
                check_signature(page_request, path)
                check_rights(page_request, path, page_request.fields)  # they may have ended since
            context["may_order"] = may_order(page_request)
            answer = _run(view, page_request)
    except RulekeeperError as error:
        if isinstance(error, AccessError) and error.identity:
            context["who"] = error.identity
        if isinstance(error, NotSignedInError) and not acts:
            back = urlencode({"post_login_redirect_uri": url(path, **request.params)})
            answer = Redirect(f"{SIGN_IN}?{back}")
        else:
            answer = _error_page(error, acts)

    if isinstance(answer, Download):
        saved = {"Content-Disposition": f'attachment; filename="{answer.name}"'}
        return _response(200, answer.content, answer.type, saved)
    if isinstance(answer, Redirect):
        return _response(303, b"", "text/plain", {"Location": answer.url})
    return _response(answer.status, render(answer.template, context | dict(answer.values)))


def _run(view: View, request: PageRequest) -> Page | Redirect | Download:
    try:
        return view(request)
    except listing.NothingPickedError as error:
        return listing.resources(request, str(error))


def _fields(request: func.HttpRequest) -> dict[str, str]:
    given = request.params
    if request.method == "POST":
        if len(body := request.get_body()) > MAX_FORM_BYTES:
            raise TooLargeError(f"the form is larger than {MAX_FORM_BYTES // 2**20} MB")
        given = dict(parse_qsl(body.decode(errors="replace")))
    # The names go back into links as keyword arguments, and the signature covers them.
    return {
        name: text.replace("\r\n", "\n") if name == "file" else printable(text).strip()
        for name, text in given.items()
        if re.fullmatch("[a-z][a-z0-9_]*", name)
    }


def _error_page(error: RulekeeperError, acted: bool) -> Page:
    status, title = status_and_title(error)
    text = f"{error.lead}, preview it again" if isinstance(error, UnconfirmedError) else str(error)
    values = {"title": title, "error": text, "status": status, "acted": acted}
    return Page(
        "denied" if isinstance(error, AccessError | NotAllowedError) else "error", values, status
    )


def _response(
    status: int, body: bytes, type_: str = "text/html", headers: Mapping[str, str] | None = None
) -> func.HttpResponse:
    all_headers = _HEADERS | {"Content-Type": f"{type_}; charset=utf-8", **(headers or {})}
    return func.HttpResponse(body, status_code=status, headers=all_headers, mimetype=type_)
