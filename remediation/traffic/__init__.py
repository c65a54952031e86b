"""Which packets a rule list lets through. Pure and exact; docs/kinds.md has its limits.

`rules` is the form that every cloud's rules are put in, and `space` turns that into sets of
packets. `effect`, `flows` and `shadows` each ask one question of those sets.

A packet is the first of a connection. Any address may be in any named set, since a route can put
the whole internet in `VirtualNetwork`. A rule for ICMP, ESP or AH matches whatever its ports say,
which Microsoft does not document. A rule with a field that can't be interpreted may match anything.
Allow 512 MB of address space: under a lower cap, the diagram library can abort the process.
"""
