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

    @property
    def local_page(self) -> str:
        return f"http://{LOOPBACK}:{self.port}/"

    @property
    def lan_page(self) -> str | None:
        addresses = self.addresses()
        return f"http://{addresses[0]}:{self.port}/" if addresses else None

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
        if name in LOCAL_NAMES:
            return True
        machine = socket.gethostname().lower().removesuffix(".local")
        return bool(self.lan) and (name in (machine, f"{machine}.local") or name in self.addresses())
