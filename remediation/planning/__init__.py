"""Judging whether a loss is a wipe, as pure functions of what is stored, what is live and the time.

`transitions.observe` adds an observation to the history. `attribution` says which writes made each
change, `edits` takes them one at a time, and `ledger` follows them, with `table` judging each loss.
`items` then says what to do with each item, `safety` holds what would move traffic the wrong way,
and `planner.make_plan` puts it all together.
"""
