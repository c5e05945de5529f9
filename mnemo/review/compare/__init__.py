"""Whether two facts repeat or contradict each other, by rules, in French and English."""
