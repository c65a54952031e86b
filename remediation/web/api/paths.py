"""The route table. Every Azure function imports it, so it imports none of the handlers."""

from typing import NamedTuple


class Route(NamedTuple):
    name: str  # the Azure function's name
    operation_id: str
    method: str
    path: str
    parameters: tuple[str, ...] = ()
    errors: tuple[int, ...] = ()  # the statuses beyond those that any route may give
    by_key: bool = False  # whether it takes a function key in place of a token
    for_administrator: bool = False  # whether to apply it takes that role, wherever it acts

    @property
    def full_path(self) -> str:
        return self.path if self.by_key else f"v1/{self.path}"


LARGEST_LIMIT = 1000
_PAGE = ("limit", "after")
_OF_IMPORT = ("apply", "into", "name", "replace", "despite_intents", "reason")
ROUTES = (
    Route("api_status", "status", "GET", "status", _PAGE),
    Route("api_incidents", "incidents", "GET", "incidents", ("incident", "since", *_PAGE), (404,)),
    Route("api_resource", "resource", "GET", "resource", ("id",), (404,)),
    Route("api_history", "history", "GET", "history", ("id", "since", "until", "part")),
    Route("api_pause", "pause", "POST", "pause", ("apply",), (413,)),
    Route("api_resume", "resume", "POST", "resume", ("apply",), (409, 413)),
    Route("api_restore", "restore", "POST", "restore", ("apply",), (409, 413)),
    Route("api_accept", "accept", "POST", "accept", ("apply",), (409, 413)),
    Route("api_import", "import", "POST", "import", _OF_IMPORT, (409, 413)),
    Route("api_undo", "undo", "POST", "undo", ("apply",), (409, 413)),
    Route("api_pin", "pin", "POST", "pin", ("apply",), (409, 413)),
    Route("api_unpin", "unpin", "POST", "unpin", ("apply",), (409, 413)),
    Route("api_policy", "policy", "GET", "policy"),
    Route(
        "api_store_policy",
        "storePolicy",
        "POST",
        "policy",
        ("apply",),
        (409, 413),
        for_administrator=True,
    ),
    Route("api_writers", "writers", "GET", "writers", ("scope", "since"), (413,)),
    Route("api_order", "followOrder", "GET", "orders/{id}", (), (404,)),
    Route("api_replay", "replay", "POST", "replay", ("apply", "reason"), (413,)),
    Route("api_replay_status", "followReplay", "GET", "replay/{id}", (), (404,)),
    Route("api_description", "description", "GET", "openapi.json"),
)
KEY_ROUTES = (
    Route("start_replay", "replayByKey", "POST", "replay", ("apply", "reason"), (400, 413), True),
    Route("replay_status", "followReplayByKey", "GET", "replay/{id}", (), (404,), True),
)
