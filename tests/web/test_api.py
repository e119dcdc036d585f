import io

import pytest


def test_say_gives_an_exchange_in_the_same_game(client, hulk):
    exchange = client.post("/api/say", json={"text": "new blip rolled 4"}).json
    assert (exchange["status"], hulk.dice) == ("ok", {1: 4})
    assert client.get("/api/state").json == exchange["state"]


@pytest.mark.parametrize(
    "body", [b"", b"{", b"[]", b'{"text": 4}', b'{"text": " "}', b"\xff\xfe\xfd", b"[" * 99_999], ids=len
)
def test_a_malformed_request_gets_a_reason(client, body):
    response = client.post("/api/say", data=body, content_type="application/json")
    assert (response.status_code, list(response.json)) == (400, ["error"])


def test_a_megabyte_line_is_unclear_and_a_larger_body_is_refused(client):
    assert client.post("/api/say", json={"text": "x" * 2**20}).json["status"] == "unclear"
    assert client.post("/api/say", json={"text": "x" * 2**25}).status_code == 413


@pytest.mark.parametrize(
    "header", [{"Host": "evil.example"}, {"Origin": "http://evil.example"}, {"Origin": "null"}]
)
def test_other_sites_cannot_play(client, hulk, header):
    assert client.post("/api/say", json={"text": "new blip"}, headers=header).status_code == 403
    assert hulk.dice == {}


def test_a_request_with_the_same_key_acts_once(client, hulk):
    first, again = (
        client.post("/api/say", json={"text": "new blip rolled 4"}, headers={"Idempotency-Key": "a"}).json
        for _ in range(2)
    )
    assert (first, hulk.dice) == (again, {1: 4})


def test_a_form_leads_only_to_our_own_views(client):
    assert client.post("/", data={"text": "help", "then": "//evil.example"}).location == "/"


@pytest.mark.parametrize(
    ("method", "path", "form", "status", "reason"),
    [
        ("GET", "/log?before=x", {}, 400, "number of a step"),
        ("GET", "/pieces/blip-9", {}, 404, "not in play"),
        ("GET", f"/games/{10**30}.md", {}, 404, "no saved game"),
        ("POST", "/", {}, 400, "blank"),
        ("POST", "/", {"button": '["Dead", "kill", [], []]'}, 409, "has moved on"),
        ("POST", "/ticks/blip-9", {}, 409, "has moved on"),
        ("POST", "/microphone", {"muted": "maybe"}, 400, "yes or no"),
        ("POST", "/rosters", {}, 400, "Choose a file"),
        ("POST", "/rosters", {"file": (b"x" * 21_000_000, "big.ros")}, 413, "limit of 20 MB"),
        ("POST", "/games", {"file": (b"{}", "<b>.json")}, 422, "&lt;b&gt;.json is not an exported game"),
        ("POST", "/pair", {"code": "123456"}, 403, "--lan"),
    ],
)
def test_a_bad_request_to_the_page_gets_a_reason(client, method, path, form, status, reason):
    form = {
        name: (io.BytesIO(given[0]), given[1]) if name == "file" else given for name, given in form.items()
    }
    response = client.open(path, method=method, data=form)
    assert (response.status_code, reason in response.text) == (status, True)
    assert "default-src 'none'" in response.headers["Content-Security-Policy"]
