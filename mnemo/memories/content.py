"""The check that `import_file` applies to content."""

from mnemo.core.writes.edits.content import check_content

__all__ = ["check_content"]
