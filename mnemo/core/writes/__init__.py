"""The one write path. `submit` takes the lock, drafts a change, and appends or proposes it."""
