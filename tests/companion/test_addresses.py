from types import SimpleNamespace

import pytest
import segno
from django.template import engines

from companion import addresses, tags
from companion.management.commands.serve import qr_code

WARNING = "Phones cannot open this link."


@pytest.fixture
def invitation(rf, monkeypatch):
    def shown(host="localhost:8000", listening="0.0.0.0", **adapters):
        found = [SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in adapters.items()]
        monkeypatch.setattr(addresses.ifaddr, "get_adapters", lambda: found)
        monkeypatch.setenv(addresses.LISTENING, listening)
        page = engines["jinja2"].from_string('{{ invitation("/join/ABC/") }}')
        return page.render(request=rf.get("/", HTTP_HOST=host))

    return shown


def code_for(url):
    return segno.make(url, micro=False).svg_inline(omitsize=True, border=3, light="#fff")


def leads_to(html, url):
    return f'value="{url}"' in html and code_for(url) in html


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"])
def test_a_gm_on_localhost_gets_the_address_on_the_wifi(invitation, host):
    html = invitation(host, lo="127.0.0.1", docker0="172.17.0.1", eth0="169.254.3.4", wlan0="192.168.1.20")
    assert leads_to(html, "http://192.168.1.20:8000/join/ABC/")
    assert "http://172.17.0.1:8000/join/ABC/" in html
    assert "169.254" not in html and WARNING not in html


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("NordLynx 10.5.0.2", "Wi-Fi 172.20.10.2"),
        ("WireGuard Tunnel 10.2.0.2", "Wi-Fi 10.20.1.23"),
        ("proton0 10.2.0.2", "wlp3s0 10.20.1.23"),
        ("ZeroTier One 192.168.191.5", "Wi-Fi 192.168.86.23"),
        ("feth4093 192.168.191.5", "en0 192.168.86.23"),
        ("A name that nobody has heard of 192.168.0.2", "Intel(R) Wi-Fi 6 AX201 160MHz 10.0.0.9"),
        ("A name that nobody has heard of 192.168.0.2", "Realtek PCIe GbE Family Controller 10.0.0.9"),
        ("Microsoft Wi-Fi Direct Virtual Adapter 192.168.137.1", "Qualcomm 802.11ac Adapter 192.168.178.4"),
        ("Hyper-V Virtual Ethernet Adapter 172.17.0.1", "A name that nobody has heard of 172.20.10.2"),
        ("enp0s31f6 10.0.0.9", "wlan0 10.20.1.23"),
    ],
)
def test_the_code_has_the_rooms_address_and_the_help_has_a_code_for_the_other(invitation, wrong, right):
    html = invitation(**dict(adapter.rsplit(" ", 1) for adapter in (wrong, right)))
    assert leads_to(html, f"http://{right.split()[-1]}:8000/join/ABC/")
    assert code_for(f"http://{wrong.split()[-1]}:8000/join/ABC/") in html


@pytest.mark.parametrize("address", ["192.0.0.2", "198.18.0.1", "169.254.3.4", "0.0.0.0"])
def test_an_address_that_no_phone_can_reach_is_never_offered(invitation, address):
    html = invitation(en0=address)
    assert address not in html and WARNING in html


@pytest.mark.parametrize(
    ("system", "firewall"), [("win32", "If Windows asks"), ("darwin", "If the Mac asks"), ("linux", "open port 8000")]
)
def test_the_help_names_the_usual_causes_and_this_laptops_firewall(invitation, monkeypatch, system, firewall):
    monkeypatch.setattr(tags, "sys", SimpleNamespace(platform=system))
    html = invitation(wlan0="192.168.1.20")
    assert all(cause in html for cause in (firewall, "Guest Wi-Fi", "VPN"))


def test_an_address_that_already_works_from_elsewhere_is_kept(invitation):
    assert leads_to(invitation("laptop.local:8000", wlan0="192.168.1.20"), "http://laptop.local:8000/join/ABC/")


def test_the_public_address_comes_before_all_others(invitation, settings):
    settings.PUBLIC_URL = "https://council.example.org"
    html = invitation(listening="127.0.0.1", wlan0="192.168.1.20")
    assert leads_to(html, "https://council.example.org/join/ABC/") and WARNING not in html
    assert "Wi-Fi" not in html


def test_a_server_that_listens_on_this_machine_only_says_so(invitation):
    html = invitation(listening="127.0.0.1", wlan0="192.168.1.20")
    assert leads_to(html, "http://localhost:8000/join/ABC/")
    assert WARNING in html and "--host" in html


def test_a_laptop_with_no_network_says_so(invitation):
    html = invitation(lo="127.0.0.1")
    assert WARNING in html and "not on a network" in html


@pytest.mark.parametrize("encoding", ["utf-8", "UTF8", "ascii", "cp437", "cp1252", "cp932", "gbk", "koi8-r", "utf-16"])
def test_the_terminals_qr_code_fits_any_console(encoding):
    drawn = qr_code("http://192.168.1.20:8000/", encoding)
    assert drawn.encode(encoding).decode(encoding) == drawn
    assert len(drawn.splitlines()) in (15, 29), "25 modules and a border of 2, at one or two to a line"
