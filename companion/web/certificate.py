"""The page's own certificate. Nobody vouches for it, so a browser warns once."""

import ssl
from collections.abc import Callable, Collection
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from ipaddress import IPv4Address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from companion import files
from companion.files import BadFile

FILE_NAME = "certificate.pem"
LIFE = timedelta(days=820)
"""Apple takes none of more than 825 days."""
MARGIN = timedelta(days=2)
"""A Pi has no clock of its own, so its date may be a little out."""


class Certificate:
    """It is made anew when it lacks one of the machine's names or addresses, or is out of date."""

    def __init__(self, file: Path, names: Callable[[], Collection[str]]) -> None:
        self._file, self._names = file, names
        self._certificate: x509.Certificate | None = None
        with suppress(OSError, ValueError):
            self._load()
        self._renew_if_needed()

    def context(self) -> ssl.SSLContext:
        """For a server. It looks again at each handshake, since a Pi starts before its Wi-Fi does."""

        def choose(connection: ssl.SSLObject, *_: object) -> None:
            with suppress(BadFile):  # The old one is better than none.
                self._renew_if_needed()
            connection.context = self._context

        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.sni_callback = choose
        return context

    def _renew_if_needed(self) -> None:
        wanted, old, now = [*map(_subject, self._names())], self._certificate, datetime.now(UTC)
        is_in_date = old and old.not_valid_before_utc < now < old.not_valid_after_utc - MARGIN
        named = old.extensions.get_extension_for_class(x509.SubjectAlternativeName).value if old else ()
        if is_in_date and {*wanted} <= {*named}:
            return
        with files.replacing(self._file) as draft:
            draft.touch()
            draft.chmod(0o600)
            draft.write_bytes(_made(wanted, now))
        self._load()

    def _load(self) -> None:
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(self._file)
        self._context, self._certificate = context, x509.load_pem_x509_certificate(self._file.read_bytes())


def _subject(name: str) -> x509.GeneralName:
    try:
        return x509.IPAddress(IPv4Address(name))
    except ValueError:
        return x509.DNSName(name.encode("idna").decode())


def _made(subjects: list[x509.GeneralName], now: datetime) -> bytes:
    """A key and its certificate, as PEM."""
    key = ec.generate_private_key(ec.SECP256R1())
    name = x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, "Companion")])
    certificate = (
        x509.CertificateBuilder(
            name, name, key.public_key(), x509.random_serial_number(), now - MARGIN, now + LIFE
        )
        .add_extension(x509.SubjectAlternativeName(subjects), critical=False)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
