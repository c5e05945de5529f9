"""Finds plans: arithmetic first, then CP-SAT for the timetable and flows for people's choices.

Only `attempt` loads the solver. `carry` does not, unless people must be placed by their choices.
"""
