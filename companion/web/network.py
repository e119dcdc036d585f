"""The names and addresses at which the page answers."""

import socket
from dataclasses import dataclass
from ipaddress import IPv4Address

import ifaddr

LOOPBACK = "127.0.0.1"
EVERYWHERE = "0.0.0.0"
LOCAL_NAMES = ("localhost", LOOPBACK, "[::1]")


@dataclass(frozen=True)
class Network:
    port: int = 0
    lan: str | None = None
    """The address to serve the home network on, if any."""
    secure_port: int | None = None
    """Of HTTPS, which is served only on the home network."""

    @property
    def local_page(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def lan_page(self) -> str | None:
        """The secure one, if there is one."""
        addresses = self.addresses()
        return self.page_at(addresses[0]) if addresses else None

    def page_at(self, name: str) -> str:
        return f"https://{name}:{self.secure_port}/" if self.secure_port else f"http://{name}:{self.port}/"

    def names(self) -> list[str]:
        """Those by which a phone may ask for it."""
        machine = socket.gethostname().lower().removesuffix(".local")
        return [*self.addresses(), machine, f"{machine}.local"] if self.lan else []

    def addresses(self) -> list[str]:
        """Looked up each time, since a Pi starts before its Wi-Fi does. The likeliest comes first."""
        if self.lan != EVERYWHERE:
            return [self.lan] if self.lan else []
        own = (IPv4Address(ip.ip) for card in ifaddr.get_adapters() for ip in card.ips if ip.is_IPv4)
        ranked = sorted(
            (address for address in own if not address.is_loopback),
            key=lambda address: (
                address.is_link_local,
                [192, 10, 172, address.packed[0]].index(address.packed[0]),
            ),
        )
        return list(map(str, ranked))

    def answers_to(self, name: str) -> bool:
        """Any other name could be an outsider's, pointed here to get round the browser's own checks."""
        return name in LOCAL_NAMES or name in self.names()
