"""A store served with tokens, over real HTTP."""

from contextlib import contextmanager
from dataclasses import dataclass

from mnemo.admin.opening import open_store
from mnemo.server.team import Team
from mnemo.store.tenant import Tenant
from mnemo.teams import tokens
from tests.server.clients import LEGACY, Wire, in_this_process


@dataclass
class Centre:
    team: Team
    url: str

    def token(self, name, role, tenant="default"):
        return tokens.add_token(Tenant(self.team.database, tenant), name, role)[0]

    def client(self, token, era=LEGACY, **headers):
        return Wire(self.url, era, **bearing(token), **headers)

    def member(self, name, role, tenant="default", era=LEGACY):
        return self.client(self.token(name, role, tenant), era)


def bearing(token):
    return {"Authorization": f"Bearer {token}"}


@contextmanager
def serving_a_team(db, **options):
    team = Team(open_store(db), **options)
    with in_this_process(team) as url:
        yield Centre(team, url)
