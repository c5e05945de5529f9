"""Whether two facts repeat or contradict each other, by rules, in French and English.

A title is part of the subject, so the same text under "Pottery" and "Weaving" is two facts. Values
compare by what they mean, and one with two readings, such as 03/04, agrees with either. A date that
only says which occasion is meant tells two events apart. Briefs for other days are other runs, and
rosters and calendars can repeat each other but never contradict.
"""
