"""The bounds on a phone's sound, and the certificate."""

import ssl
from datetime import timedelta

import numpy as np
import pytest
from cryptography import x509

from companion.audio.handset import Cue, Handset, InUse, LinkLost
from companion.audio.sound import Sound
from companion.web import certificate

TENTH = bytes(3200)
"""Of a second, at 16 kHz."""


class Clock:
    now = 100.0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def link(clock):
    return Handset(clock).connect(16_000)


def send(link, tenth):
    link.receive(1600 * tenth, TENTH, is_over_a_reply=False, is_pressed=False)


def test_sound_that_falls_ever_further_behind_is_dropped(link, clock):
    for tenth in range(3):
        clock.now += 1
        send(link, tenth)
    clock.now += 1
    with pytest.raises(LinkLost):
        send(link, 3)
    with pytest.raises(LinkLost):
        next(link.chunks())


def test_a_slightly_slow_clock_never_falls_behind(link, clock):
    for tenth in range(10_000):
        clock.now += 0.101
        send(link, tenth)
    assert link.is_open


@pytest.mark.parametrize("tenths", [[0, 0], [0, 2], range(20)], ids=["twice", "a gap", "too fast"])
def test_sound_out_of_step_ends_the_link(link, tenths):
    with pytest.raises(LinkLost):
        [send(link, tenth) for tenth in tenths]
    assert not link.is_open


def test_a_tap_takes_over_but_mending_a_link_does_not(clock):
    handset = Handset(clock)
    first, second = handset.connect(16_000), handset.connect(16_000)
    with pytest.raises(InUse):
        handset.connect(16_000, after=first.key)
    assert (first.is_open, handset.link) == (False, second)
    clock.now += 10
    for _ in "its answer is lost", "it asks again":
        assert handset.connect(16_000, after=first.key).is_open


def test_a_sentence_is_given_out_once_and_not_after_it_was_cut_short(link):
    sentence = Sound(np.zeros(16, np.float32), 16_000)
    link.play([sentence], bool)
    assert [link.fetch(0), link.fetch(0)] == [sentence, None]
    link.play([sentence], bool)
    link.play([sentence], lambda: True)
    assert [link.fetch(0), link.fetch(0)] == [Cue.HUSH, None]


@pytest.mark.parametrize(("size", "status"), [(3200, 204), (3201, 422), (2, 422), (200_000, 413)])
def test_a_chunk_is_bounded(client, size, status):
    key = client.post("/api/links?rate=16000").json["key"]
    assert client.post(f"/api/links/{key}/sound?start=0", data=bytes(size)).status_code == status
    assert client.post("/api/links/other/sound?start=0", data=TENTH).status_code == 410
    assert client.post("/api/links?rate=1").status_code == 422


def shown(context):
    """The certificate that a client gets in a handshake."""
    there, back, client_context = ssl.MemoryBIO(), ssl.MemoryBIO(), ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    client_context.check_hostname, client_context.verify_mode = False, ssl.CERT_NONE
    client, server = client_context.wrap_bio(back, there), context.wrap_bio(there, back, server_side=True)
    for side in client, server:
        with pytest.raises(ssl.SSLWantReadError):
            side.do_handshake()
    client.do_handshake()
    return x509.load_der_x509_certificate(client.getpeercert(binary_form=True))


def test_the_certificate_is_kept_until_the_address_changes(tmp_path):
    names, file = ["192.168.1.20", "pi.local"], tmp_path / "certificate.pem"
    first = shown(certificate.Certificate(file, lambda: names).context())
    context = certificate.Certificate(file, lambda: names).context()
    assert shown(context) == first
    assert first.not_valid_after_utc - first.not_valid_before_utc <= timedelta(days=825)
    names[0] = "10.0.0.7"
    named = shown(context).extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert [str(each.value) for each in named] == names
    assert file.stat().st_mode & 0o077 == 0


def test_a_damaged_certificate_is_made_anew(tmp_path):
    (file := tmp_path / "certificate.pem").write_text("-----BEGIN")
    assert (
        shown(certificate.Certificate(file, lambda: ["pi"]).context()).subject.rfc4514_string()
        == "CN=Companion"
    )
