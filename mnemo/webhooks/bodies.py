"""A message's body, in the form that the service at its address takes.

No one form suits them all: Google Chat refuses a field that it does not know, Discord wants
`content`, Teams wants a card, and Mattermost has its own meaning for a top-level `type`.
"""

import json
from typing import Any
from urllib.parse import urlsplit

from mnemo.webhooks.news import News

_TEXT_ALONE = (".slack.com", ".chat.googleapis.com")
_DISCORD = (".discord.com", ".discordapp.com")
_TEAMS = (".logic.azure.com", ".powerplatform.com", ".webhook.office.com")


def body_for(url: str, news: News) -> bytes:
    return json.dumps(_fields(url, news), ensure_ascii=False).encode()


def _fields(url: str, news: News) -> dict[str, Any]:
    parts = urlsplit(url)
    host = f".{parts.hostname}"
    if host.endswith(_DISCORD) and not parts.path.endswith("/slack"):
        return {"content": news.text}
    if host.endswith(_TEXT_ALONE + _DISCORD):
        return {"text": news.text}
    if host.endswith(_TEAMS):
        block = {"type": "TextBlock", "text": news.text, "wrap": True}
        card = {"type": "AdaptiveCard", "version": "1.2", "body": [block]}
        attachment = {"contentType": "application/vnd.microsoft.card.adaptive", "content": card}
        return {"type": "message", "attachments": [attachment]}
    return {"text": news.text, "event": news.event}
