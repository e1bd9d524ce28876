"""From a file that someone brings to the picture that we keep: upright, scaled down and without its metadata."""

from hashlib import sha256
from io import BytesIO
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError
from pillow_heif import register_heif_opener

from companion.refusals import Refusal, require

MOST_MB = 25
MOST_BYTES = MOST_MB * 2**20
MOST_MEGAPIXELS = 100
LONGEST_SIDE = 2048
QUALITY = 80
READ = ("JPEG", "PNG", "WEBP", "HEIF", "GIF")
KEPT = {"JPEG": "image/jpeg", "WEBP": "image/webp"}

TOO_LARGE = f"That picture is larger than the limit of {MOST_MB} MB."
TOO_MANY_PIXELS = f"That picture has more than the limit of {MOST_MEGAPIXELS} megapixels."
NOT_A_PICTURE = "That is not a picture that we can read. Choose a JPEG, PNG, WebP, HEIC or GIF file."
DAMAGED = "That picture is damaged or cut short. Save it again, or choose another."
# What Pillow's and libheif's decoders raise at a broken file.
_BROKEN = (OSError, ValueError, SyntaxError, EOFError, RuntimeError, TypeError, IndexError)

register_heif_opener(thumbnails=False)
Image.MAX_IMAGE_PIXELS = MOST_MEGAPIXELS * 10**6


class Prepared(NamedTuple):
    content_type: str
    data: bytes
    pixels_read: int = 0

    @property
    def digest(self) -> str:
        return digest_of(self.data)

    @property
    def dimensions(self) -> tuple[int, int]:
        with Image.open(BytesIO(self.data)) as image:
            return image.size


def digest_of(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]


def prepared(data: bytes, longest_side: int = LONGEST_SIDE) -> Prepared:
    require(len(data) <= MOST_BYTES, TOO_LARGE)
    try:
        with Image.open(BytesIO(data), formats=READ) as image:
            pixels = image.width * image.height
            require(pixels <= MOST_MEGAPIXELS * 10**6, TOO_MANY_PIXELS)
            return _written(_scaled_and_upright(image, longest_side), pixels)
    except Image.DecompressionBombError as error:
        raise Refusal(TOO_MANY_PIXELS) from error
    except UnidentifiedImageError as error:
        raise Refusal(NOT_A_PICTURE) from error
    except _BROKEN as error:
        raise Refusal(DAMAGED) from error


def kept_type(data: bytes) -> str | None:
    """The content type of what `prepared` could have written, going by its header. None for anything else."""
    try:
        with Image.open(BytesIO(data), formats=tuple(KEPT)) as image:
            return KEPT.get(image.format or "") if max(image.size) <= LONGEST_SIDE else None
    except (Image.DecompressionBombError, *_BROKEN):
        return None


def _scaled_and_upright(image: Image.Image, longest_side: int) -> Image.Image:
    shrink = min(1, longest_side / max(image.size))
    image.draft(None, (int(image.width * shrink) or 1, int(image.height * shrink) or 1))  # a JPEG can be read smaller
    if image.mode.startswith("I"):
        image = image.point(lambda grey: grey / 256)  # converting 16-bit greys would turn nearly all of them white
    if image.mode != (mode := "RGBA" if image.has_transparency_data else "RGB"):
        image = image.convert(mode)
    image.thumbnail((longest_side, longest_side))
    return ImageOps.exif_transpose(image)


def _written(image: Image.Image, pixels_read: int) -> Prepared:
    """JPEG is much the quicker to write, but only WebP can be seen through."""
    see_through = image.mode == "RGBA" and image.getchannel("A").getextrema()[0] != 255
    form, mode = ("WEBP", "RGBA") if see_through else ("JPEG", "RGB")
    bare, file = image.convert(mode), BytesIO()
    bare.info.clear()
    bare.save(file, form, quality=QUALITY, optimize=True, method=1)
    return Prepared(KEPT[form], file.getvalue(), pixels_read)
