"""A Markdown file for each memory, and corrections from an editor."""
