"""The real settings, for a laptop whose addresses are whatever a file in its data folder says."""

from companion import addresses
from companion.settings import *  # noqa: F403
from companion.settings import DATA_DIR

addresses.local_addresses = lambda: (DATA_DIR / "address").read_text().split()
addresses.listens_everywhere = lambda: True
addresses.only_this_machine = lambda host: host == "127.0.0.1"  # the rest of loopback stands for the room's Wi-Fi
