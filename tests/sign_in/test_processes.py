import pytest

from tests.proofs import cli
from tests.server.clients import HTTP
from tests.sign_in import hosts
from tests.support import serving

ORIGIN = "https://mnemo.example"


class Proxy:
    """Sends each request to the next of its servers, under their public name."""

    def __init__(self, *servers):
        self.servers = list(servers)

    def post(self, url, headers=None, **options):
        self.servers.append(server := self.servers.pop(0))
        headers = (headers or {}) | {"Host": "mnemo.example"}
        return HTTP.post(url.replace(ORIGIN, server.url, 1), headers=headers, **options)


@pytest.fixture
def route_to(monkeypatch):
    def route_to(*servers):
        proxy = Proxy(*servers)
        for module in ("tests.sign_in.hosts", "tests.server.clients"):
            monkeypatch.setattr(f"{module}.HTTP", proxy)

    return route_to


def test_any_process_takes_any_step_and_a_restart_loses_nothing(db, capsys, route_to):
    token = cli(capsys, "store", "token", "add", "Amina", "--role", "editor", "--db", db).out
    arguments = "--auth", "--db", db, "--public-origin", ORIGIN
    with serving(*arguments) as first, serving(*arguments) as second:
        route_to(first, second)
        host = hosts.registered(ORIGIN)
        spent = host.sign_in(token)
        issued, code = host.refresh(spent).json(), host.code(token)
        assert [host.admits(issued), host.admits(issued)] == [True, True]
    with serving(*arguments) as restarted:
        route_to(restarted)
        assert host.admits(issued)
        assert host.admits(host.refresh(issued).json())
        later = host.redeem(code).json()
        assert hosts.refusal(host.refresh(spent)) == (400, "invalid_grant")
        assert (host.admits(issued), host.admits(later)) == (False, True)
        cli(capsys, "store", "token", "revoke", "Amina", "--db", db)
        assert not host.admits(later)
