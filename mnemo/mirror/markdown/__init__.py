"""The files of a Markdown mirror: writing them, and reading them back after an edit."""
