"""Each picture of the manual is an element of layouts.html, in which the shots are laid out."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from jinja2 import StrictUndefined, Template
from PIL import Image

from tests.server import ROOT

HERE = Path(__file__).parent
FOLDER = ROOT / "docs" / "screenshots"
QUALITY = 80


def save_all(browser, shots):
    template = Template((HERE / "layouts.html").read_text("utf-8"), undefined=StrictUndefined)
    page = browser.new_page(viewport={"width": 2200, "height": 1200})
    page.set_content(template.render(shot=lambda name: _address_of(shots[name])))
    page.add_style_tag(path=HERE / "layouts.css")
    for picture in page.locator(".picture").all():
        file = FOLDER / f"{picture.get_attribute('id')}.webp"
        Image.open(BytesIO(picture.screenshot())).convert("RGB").save(file, quality=QUALITY, method=6)
        print(f"{file.relative_to(ROOT)}: {file.stat().st_size // 1000} KB")


def _address_of(shot):
    kind = "png" if shot.startswith(b"\x89PNG") else "svg+xml"
    return f"data:image/{kind};base64,{b64encode(shot).decode()}"
