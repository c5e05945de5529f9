"""A first timetable, made with little or no search. It may be whole, and is then valid."""
