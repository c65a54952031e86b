"""Where the routes under /api/v1/ are. It loads nothing of what answers them."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Route:
    name: str
    method: str
    path: str
    parameters: tuple[str, ...] = ()


ROUTES = (
    Route("api_status", "GET", "status"),
    Route("api_resource", "GET", "resource", ("id",)),
    Route("api_history", "GET", "history", ("id", "since")),
    Route("api_pause", "POST", "pause", ("apply",)),
    Route("api_resume", "POST", "resume", ("apply",)),
    Route("api_restore", "POST", "restore", ("apply",)),
    Route("api_accept", "POST", "accept", ("apply",)),
    Route("api_replay", "POST", "replay", ("apply", "reason")),
    Route("api_replay_status", "GET", "replay/{id}"),
    Route("api_description", "GET", "openapi.json"),
)
