"""Judging whether a loss is a wipe, as pure functions of what is stored, what is live and the time.

`transitions.observe` takes in an observation, and `planner.make_plan` decides by `table`.
"""
