"""Doing the same work for many resources at once."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from typing import TypeVar

from remediation.model.resource_id import ResourceId

A = TypeVar("A")
B = TypeVar("B")

THREADS = 8  # under the ten connections that an SDK client keeps


def parallel_map(work: Callable[[A], B], subjects: Iterable[A]) -> Iterator[B]:
    """Results in order. An error or an interruption ends the work that has not begun."""
    subjects = list(subjects)
    if len(subjects) == 1:
        yield work(subjects[0])
        return
    pool = ThreadPoolExecutor(THREADS)
    context = copy_context()  # it ties what the threads log to the caller's invocation
    try:
        yield from pool.map(lambda subject: context.copy().run(work, subject), subjects)
    finally:
        pool.shutdown(cancel_futures=True)


def map_in_dependency_order(
    work: Callable[[ResourceId], B], resources: Iterable[ResourceId]
) -> Iterator[B]:
    """Side by side, but those in a parent last, since their items can need the others."""
    resources = list(resources)
    for nested in (False, True):
        yield from parallel_map(work, (r for r in resources if bool(r.kind.segment) == nested))
