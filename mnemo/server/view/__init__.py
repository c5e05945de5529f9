"""The organiser's own part in a chat: the plan's view, the form of options, and who chose."""
