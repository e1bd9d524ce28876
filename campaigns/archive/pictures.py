"""Pictures in an archive. A file carries exactly those that its records name, so they are as secret as the records."""

import re
from collections.abc import Iterable, Iterator

from campaigns.archive import format
from campaigns.archive.reading import Flaw
from campaigns.models import Campaign, Picture
from campaigns.pictures import store
from campaigns.pictures.preparing import digest_of, kept_type
from companion.database import writing

_NAMED = re.compile(rb'picture(?:":"|:)([0-9a-f]{32})')


def named_in(campaign: Campaign, written: bytes) -> Iterator[format.Picture]:
    stored = list(store.pictures_of(campaign).values_list("digest", flat=True))
    named = {digest.decode() for digest in _NAMED.findall(written)} if stored else set()
    pictures = ((digest, store.fetch(campaign, digest)) for digest in stored if digest in named)
    return (format.Picture(digest, picture.data) for digest, picture in pictures if picture)


def check_pictures(pictures: list[format.Picture]) -> None:
    if sum(len(picture.data) for picture in pictures) > store.VILLAGE_MB * 2**20:
        raise Flaw("pictures", f"the limit is {store.VILLAGE_MB} MB in all.")
    seen = set()
    for index, picture in enumerate(pictures):
        if picture.digest != digest_of(picture.data) or picture.digest in seen:
            raise Flaw(f"pictures[{index}].digest", "it does not match the data, or it is there twice.")
        if kept_type(picture.data) is None:
            raise Flaw(f"pictures[{index}].data", "it is not a picture that an export writes.")
        seen.add(picture.digest)


def store_pictures(campaign: Campaign, pictures: Iterable[format.Picture]) -> None:
    for picture in pictures:
        about = {"digest": picture.digest, "size": len(picture.data), "content_type": kept_type(picture.data)}
        with writing():
            Picture.objects.create(campaign=campaign, data=picture.data, **about)
