"""Tables as people save or paste them: from bytes to a header and rows of text."""
