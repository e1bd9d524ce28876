"""A stretch of network between a browser and the server, which can fail without a word."""

import socket
import threading
from contextlib import suppress


class Network:
    def __init__(self, server, host="127.0.0.1", port=0):
        self.server, self.listener = server, socket.create_server((host, port))
        self.url = f"http://{host}:{self.listener.getsockname()[1]}"
        self.ends, self.dead, self.down = [], set(), False
        threading.Thread(target=self._accept, daemon=True).start()

    def forget_connections(self):
        """As a router does while a phone sleeps: what was open carries nothing more, and nobody is told."""
        self.dead.update(self.ends)

    def close(self):
        for end in [self.listener, *self.ends]:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()

    def _accept(self):
        with suppress(OSError):
            while True:
                ends = self.listener.accept()[0], socket.create_connection(("127.0.0.1", self.server.port))
                self.ends += ends
                for source, target in ends, ends[::-1]:
                    threading.Thread(target=self._carry, args=[source, target], daemon=True).start()

    def _carry(self, source, target):
        with suppress(OSError):
            while data := source.recv(2**16):
                if self.down:
                    self.dead.update([source, target])
                if source not in self.dead:
                    target.sendall(data)
            if not self.down and source not in self.dead:
                target.shutdown(socket.SHUT_WR)
