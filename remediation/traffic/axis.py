"""One field of a packet, as the variables of a binary decision diagram.

The rules cut a field into pieces whose values no rule tells apart, and the variables number those
pieces. An IPv6 address then costs the dozen bits that a port does, and nothing is lost.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Iterator
from functools import reduce
from operator import and_
from typing import TYPE_CHECKING, TypeAlias

from remediation.kinds.extent import Span, merged
from remediation.traffic.rules import Spans

if TYPE_CHECKING:
    from oxidd.bcdd import BCDDFunction, BCDDManager

Packets: TypeAlias = "BCDDFunction"
"""A set of packets, each with the named sets that its two ends are in."""


class Axis:
    def __init__(self, manager: "BCDDManager", whole: Spans, spans: Iterable[Span]) -> None:
        cuts = {cut for low, high in (*whole, *spans) for cut in (low, high + 1)}
        self._starts = sorted(cuts - {high + 1 for _, high in whole})
        self._ends = [cut - 1 for cut in sorted(cuts - {low for low, _ in whole})]
        self._whole = whole
        self._numbers = manager.add_vars((len(self._starts) - 1).bit_length())
        self._bits = [manager.var(number) for number in self._numbers]
        self._constants = manager.false(), manager.true()
        self._known: dict[Spans, Packets] = {}
        self.variables = reduce(and_, self._bits, manager.true())

    def among(self, spans: Spans) -> Packets:
        """The packets whose value is in a piece that these touch."""
        if spans not in self._known:
            pieces = merged((self._piece(low), self._piece(high)) for low, high in spans).spans
            edges = [edge for low, high in pieces for edge in (low, high + 1)]
            # The numbers that are left over stand for the last piece too.
            last = len(edges) - (edges[-1:] == [len(self._starts)])
            self._known[spans] = self._build(edges, 0, 0, int(edges[:1] == [0]), last)
        return self._known[spans]

    def spans(self, packets: Packets) -> Spans:
        """The values in a set that depends on this field alone."""
        last = len(self._starts) - 1
        return merged(
            span
            for low, high in self._runs(packets, 0, 0)
            if low <= last
            for span in self._values(low, min(high, last))
        ).spans

    def _piece(self, value: int) -> int:
        return bisect_right(self._starts, value) - 1

    def _values(self, first: int, last: int) -> Spans:
        """More than one span where a run of pieces leads from IPv4 into IPv6."""
        low, high = self._starts[first], self._ends[last]
        return tuple((max(low, a), min(high, b)) for a, b in self._whole if a <= high and low <= b)

    def _build(self, edges: list[int], depth: int, base: int, low: int, high: int) -> Packets:
        """`edges[low:high]` are where the set begins or ends inside the block at `base`."""
        if low >= high:
            return self._constants[low % 2]
        middle = base + (1 << (len(self._bits) - depth - 1))
        split = bisect_left(edges, middle, low, high)
        upper = split + (split < high and edges[split] == middle)
        return self._bits[depth].ite(
            self._build(edges, depth + 1, middle, upper, high),
            self._build(edges, depth + 1, base, low, split),
        )

    def _runs(self, packets: Packets, depth: int, base: int) -> Iterator[Span]:
        size = 1 << (len(self._bits) - depth)
        if (halves := packets.cofactors()) is None:
            yield from [(base, base + size - 1)] * packets.valid()
            return
        upper, lower = halves if packets.node_var() == self._numbers[depth] else (packets, packets)
        yield from self._runs(lower, depth + 1, base)
        yield from self._runs(upper, depth + 1, base + size // 2)
