"""The README's walkthrough and screenshot, recorded from the real page: `make walkthrough`.

Everyone in them is fictional.
"""

from datetime import UTC, datetime

# The server and the browser both believe this, so that every recording shows the same dates.
NOW = datetime(2027, 2, 15, 8, 30, tzinfo=UTC)
