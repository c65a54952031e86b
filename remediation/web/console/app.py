"""From a request to its page: who is let in, which page it is, and the headers of every answer."""

import re
from collections.abc import Callable, Mapping
from urllib.parse import parse_qsl, urlencode

import azure.functions as func

from remediation.errors import (
    BadInputError,
    BusyError,
    RefusedError,
    RulekeeperError,
    TooLargeError,
    UnconfirmedError,
)
from remediation.services import Services
from remediation.web.console import orders, pages, replays
from remediation.web.console.exchange import Page, PageRequest, Redirect, url
from remediation.web.console.form_signature import check_signature
from remediation.web.console.rendering import STATIC, render
from remediation.web.sign_in import SIGN_IN, AccessError, Role, admit, identify
from remediation.words import printable

View = Callable[[PageRequest], Page | Redirect]

PAGES: dict[str, View] = {
    "": pages.overview,
    "resources": pages.resources,
    "wipes": pages.wipes,
    "resource": pages.resource,
    "history": pages.history,
    "incident": pages.incident,
    "versions": pages.versions,
    "version": pages.version,
    "restore": orders.preview_restore,
    "accept": orders.preview_accept,
    "pause": orders.preview_pause,
    "resume": orders.preview_resume,
    "replay": replays.preview,
    "replayed": replays.follow,
}
ORDERS: dict[str, View] = {
    "restore": orders.restore,
    "accept": orders.accept,
    "pause": orders.pause,
    "resume": orders.resume,
    "replay": replays.start,
}

MAX_FORM_BYTES = 64 * 2**10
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
_TROUBLES: dict[type[RulekeeperError], tuple[int, str]] = {
    TooLargeError: (413, "That is too much at once"),
    BadInputError: (400, "That can't be used"),
    RefusedError: (409, "Nothing was done"),
    BusyError: (409, "Rulekeeper is busy with it"),
    RulekeeperError: (503, "Something is wrong"),
}
_DENIALS = {401: "Please sign in", 403: "You may not do that", 503: "The console is closed"}


def serve(
    request: func.HttpRequest, connect: Callable[[], Services], environ: Mapping[str, str]
) -> func.HttpResponse:
    path, acts = request.route_params.get("path", "").strip("/"), request.method == "POST"
    if path in STATIC and not acts:  # a refusal needs its stylesheet too
        type_, content = STATIC[path]
        return _response(200, content, type_, {"Cache-Control": "max-age=31536000, immutable"})

    around: dict[str, object] = {"path": path, "who": None, "fields": {}}
    try:
        around["who"] = identify(request, environ)
        who = admit(request, environ, Role.OPERATOR if acts else Role.READER)
        if (view := (ORDERS if acts else PAGES).get(path)) is None:
            answer: Page | Redirect = Page("not_found", status=404)
        else:
            asked = PageRequest(_connected(connect), who, _fields(request))
            if acts:
                check_signature(asked, path)
            around |= {"fields": asked.fields, "now": asked.services.clock.now()}
            answer = view(asked)
    except AccessError as error:
        answer = _denial(error, None if acts else url(path, **request.params))
    except RulekeeperError as error:
        status, title = next(it for type_, it in _TROUBLES.items() if isinstance(error, type_))
        said = f"{error.lead}, preview it again" if isinstance(error, UnconfirmedError) else error
        answer = Page("trouble", {"title": title, "error": str(said), "acted": acts}, status)

    if isinstance(answer, Redirect):
        return _response(303, b"", "text/plain", {"Location": answer.url})
    return _response(answer.status, render(answer.template, around | dict(answer.values)))


def _fields(request: func.HttpRequest) -> dict[str, str]:
    given = request.params
    if request.method == "POST":
        if len(body := request.get_body()) > MAX_FORM_BYTES:
            raise TooLargeError(f"the form is larger than {MAX_FORM_BYTES // 2**10} KB")
        given = dict(parse_qsl(body.decode(errors="replace")))
    # The names go back into links as keyword arguments, and the seal is over them.
    return {
        name: printable(text).strip()
        for name, text in given.items()
        if re.fullmatch("[a-z][a-z0-9_]*", name)
    }


def _connected(connect: Callable[[], Services]) -> Services:
    try:
        return connect()
    except BadInputError as error:  # a bad app setting is not the visitor's mistake
        raise RulekeeperError(str(error)) from None


def _denial(error: AccessError, come_back_to: str | None) -> Page | Redirect:
    if error.status == 401 and come_back_to:
        return Redirect(f"{SIGN_IN}?{urlencode({'post_login_redirect_uri': come_back_to})}")
    values = {"title": _DENIALS[error.status], "error": str(error), "status": error.status}
    return Page("denied", values, error.status)


def _response(
    status: int, body: bytes, type_: str = "text/html", headers: Mapping[str, str] | None = None
) -> func.HttpResponse:
    all_headers = _HEADERS | {"Content-Type": f"{type_}; charset=utf-8", **(headers or {})}
    return func.HttpResponse(body, status_code=status, headers=all_headers, mimetype=type_)
