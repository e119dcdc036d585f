import pytest

from companion.web.app import create_app


@pytest.fixture
def client(hulk):
    return create_app(hulk.table).test_client()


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
