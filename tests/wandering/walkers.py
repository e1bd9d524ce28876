"""One person's browser."""

from io import BytesIO
from traceback import extract_tb
from urllib.parse import unquote, urlencode, urljoin
from zipfile import ZipFile

from django.conf import settings
from django.urls import resolve

from tests.pages.test_pushes import visit
from tests.pages.visitor import Visitor
from tests.wandering.screens import Screen

IN_BACKGROUND = {"HX-Request": "true"}


class Walker:
    """Whatever it is sent goes past `walk.shown` first. The TV is a walker who is no member."""

    def __init__(self, walk, name):
        self.walk, self.name, self.member = walk, name, None
        self.visitor = Visitor(csrf=False)
        self.visitor.client.raise_request_exception = False
        self.page = self.dialog = self.socket = None
        self.old_tabs = []

    def get(self, address, *, dialog=False):
        response = self.visitor.client.get(address, headers=IN_BACKGROUND if dialog else {})
        screen = self._receive(address, response, "dialog" if dialog else "page")
        return self.get(screen.leads_to, dialog=dialog) if screen.status == 302 else screen

    def post(self, address, values):
        body, encoding = urlencode(values, doseq=True), "application/x-www-form-urlencoded"
        response = self.visitor.client.post(address, body, encoding, headers=IN_BACKGROUND)
        screen = self._receive(address, response, "dialog")
        return self.get(screen.leads_to, dialog=True) if screen.status == 302 else screen

    def upload(self, address, values):
        return self._receive(address, self.visitor.client.post(address, values, headers=IN_BACKGROUND), "dialog")

    def show(self, page):
        """Stay on a page, with a socket if it is a live one."""
        is_live = page.status == 200 and hasattr(resolve(page.address.partition("?")[0]).func, "live")
        self.page, self.dialog, self.socket = page, None, visit(self.visitor, page.address) if is_live else None

    def catch_up(self):
        """Bring the page up to date, by a push if it takes them."""
        if self.page.age != self.walk.village.age:
            self.page = self._push() if self.socket else self.get(self.page.address)
        return self.page

    def _push(self):
        try:
            return self._receive(self.page.address, self.socket.render(), "page")
        except Exception as error:
            screen = Screen(self.page.address, 500, "", self.walk.village.age, crash=_described(error))
            self.walk.shown(self, screen)
            return screen

    def _receive(self, address, response, kind):
        content, content_type = response.getvalue(), response.get("Content-Type", "")
        if "attachment" in response.get("Content-Disposition", ""):
            kind = "download"
        elif content_type.startswith("text/plain"):
            kind = "text"
        if "zip" in content_type:
            with ZipFile(BytesIO(content)) as files:
                content = b"\n".join(name.encode() + b"\n" + files.read(name) for name in files.namelist())
        screen = Screen(address, response.status_code, content.decode(errors="replace"), self.walk.village.age, kind)
        screen.notice = unquote(response.get("X-Notice", ""))
        if target := response.get("HX-Redirect") or response.get("Location"):
            screen.leads_to = urljoin(address, target)
        if failure := getattr(response, "exc_info", None):
            screen.crash = _described(failure[1])
        self.walk.shown(self, screen)
        return screen


def _described(error):
    ours = [frame for frame in extract_tb(error.__traceback__) if "site-packages" not in frame.filename]
    return f"{error!r} at {ours[-1].filename.removeprefix(f'{settings.BASE_DIR}/')}:{ours[-1].lineno}"
