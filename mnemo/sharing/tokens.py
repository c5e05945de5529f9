"""A link's token: the event's handle, then a MAC of its holder and of how often it was revoked.

Tokens are worked out from the event's secret, so none is stored, and printing them adds no row.
"""

import hmac
import json
import re
from base64 import b32encode

from mnemo.sharing.holders import Holder
from mnemo.store.members.shares import HANDLE_LENGTH, Share

_MAC_LENGTH = 26  # 130 bits
# Letters and digits alone: a chat or a mail program would cut a link at a final - or _.
TOKEN = re.compile(rf"[a-z2-7]{{{HANDLE_LENGTH + _MAC_LENGTH}}}")
EVERY_LINK = ""
"""The digest under which the revocations of all an event's links are counted."""
NEWCOMERS = "+"
"""The digest under which the erasures in an event are counted: the era of whoever comes next."""


def token_of(share: Share, holder: Holder) -> str:
    digests = (EVERY_LINK, digest_of(share, holder.audience))
    generations = [share.generations.get(digest, 0) for digest in digests]
    if era := era_of(share, holder):
        generations.append(era)
    return share.handle + _mac(share, "token", holder.audience, holder.identity, generations)


def era_of(share: Share, holder: Holder) -> int:
    """How many erasures the event had seen when this holder came.

    Nothing is kept of an erased person, so each erasure notes the era of those who stay.
    """
    if not (latest := share.generations.get(NEWCOMERS, 0)):
        return 0
    return share.generations.get(era_digest(share, holder), latest)


def era_digest(share: Share, holder: Holder) -> str:
    return _mac(share, "era", holder.audience, holder.identity)


def handle_in(token: str) -> str:
    return token[:HANDLE_LENGTH]


def digest_of(share: Share, audience: str) -> str:
    """What stands for an audience in the store, since a roster id may spell a name."""
    return _mac(share, "audience", audience)


def _mac(share: Share, *parts: object) -> str:
    mac = hmac.digest(share.secret, json.dumps(parts).encode(), "sha256")
    return b32encode(mac).decode().lower()[:_MAC_LENGTH]
