"""Plans for people to read: the same sheets as PDF, HTML and Markdown."""
