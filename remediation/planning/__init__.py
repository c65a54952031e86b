"""Deciding, as pure functions of what is stored, what is live and the time.

`memory.observe` takes in a look, `planner.decide` makes the plan from the rows in `table`, and
`incident.follow` says whether that is worth a card.
"""
