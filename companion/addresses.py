"""The addresses at which phones can reach this machine."""

import os
import re
from enum import IntEnum
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

LISTENING = "_VILLAGE_COUNCIL_LISTENING"
"""The variable in which `serve` tells its workers the address that it listens on."""
EVERYWHERE = ("0.0.0.0", "::")


class Link(IntEnum):
    """What an adapter is joined to, the likeliest to have the room's phones first."""

    WIFI = 1
    CABLE = 2
    UNKNOWN = 3
    VIRTUAL = 4


# The first match decides. Linux and macOS give an adapter a short name, and Windows its maker's description.
# VPNs have too many names to list, so it is enough that Wi-Fi and cables come before whatever is unknown.
_NAMES = [
    (Link.VIRTUAL, r"^(docker|br-|bridge|veth|feth|virbr|vbox|vmnet|u?tun|tap|wg|zt|ppp|ipsec)"),
    (Link.VIRTUAL, r"virtual|hyper-v|vmware|vpn|tunnel|tailscale|zerotier|hamachi"),
    (Link.WIFI, r"^wl|^en0$|wi-?fi|wireless|wlan|802\.11"),
    (Link.CABLE, r"^(eth|en)|ethernet|gbe"),
]
_OUT_OF_REACH = [
    IPv4Network("0.0.0.0/8"),  # none has been given yet
    IPv4Network("127.0.0.0/8"),
    IPv4Network("169.254.0.0/16"),  # no router answered
    IPv4Network("192.0.0.0/24"),  # a stand-in, on a network that has only IPv6
    IPv4Network("198.18.0.0/15"),  # a proxy's own
]


def local_addresses() -> list[str]:
    """This machine's IPv4 addresses, the likeliest to be the room's Wi-Fi first. Nothing is sent to find them."""
    found = []
    for adapter in ifaddr.get_adapters():
        link = _link_of(adapter.nice_name)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if isinstance(ip.ip, str)):
            if not any(address in network for network in _OUT_OF_REACH):
                found.append((link, not address.is_private, not str(address).startswith("192.168."), str(address)))
    return [address for *_, address in sorted(found)]


def _link_of(name: str) -> Link:
    return next((link for link, pattern in _NAMES if re.search(pattern, name.lower())), Link.UNKNOWN)


def only_this_machine(host: str) -> bool:
    try:
        address = ip_address(host.strip("[]"))
    except ValueError:
        return host == "localhost" or host.endswith(".localhost")
    return address.is_loopback or address.is_unspecified


def listens_everywhere() -> bool:
    return os.environ.get(LISTENING, EVERYWHERE[0]) in EVERYWHERE


def shareable_urls(request: HttpRequest, path: str) -> list[str]:
    """Where to send other people for a path, best first, even when the asker is on localhost."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL + path]
    host, port = split_domain_port(request.get_host())
    hosts = (local_addresses() if only_this_machine(host) and listens_everywhere() else []) or [host]
    return [f"{request.scheme}://{host}{':' if port else ''}{port}{path}" for host in hosts]
