"""A village's pictures in the database: keeping them within its limit, and reading them at a size."""

from collections.abc import Collection
from contextlib import suppress

from django.apps import apps
from django.db.models import QuerySet, Sum

from campaigns.models import Campaign, Guild, Hero, Item, Lore, Picture, Record, Upload
from campaigns.models.almanac import EMBEDDED
from campaigns.pictures.preparing import Prepared, prepared
from companion.refusals import Refusal, require

VILLAGE_MB = 100
"""With the rest of a village, this much fits into an archive that can be imported."""
FULL = f"The village's pictures have reached their limit of {VILLAGE_MB} MB. Remove some to make room."
SIZES = {"small": 400, "medium": 1000, "full": None}
"""The longest side of each. Only the full size is stored."""

Pictured = Hero | Guild | Item | Lore
PICTURED: tuple[type[Pictured], ...] = (Hero, Guild, Item, Lore)


def pictures_of(campaign: Campaign) -> QuerySet[Picture]:
    return Picture.objects.filter(campaign=campaign).order_by("id")


def keep(campaign: Campaign, picture: Prepared, *, sparing: Collection[str] = ()) -> str:
    """Returns its digest. Call it with the campaign locked. `sparing` names pictures that are about to be used."""
    digest, size = picture.digest, len(picture.data)
    if not pictures_of(campaign).filter(digest=digest).exists():
        _make_room(campaign, size, sparing)
        Picture.objects.create(
            campaign=campaign, digest=digest, size=size, content_type=picture.content_type, data=picture.data
        )
    return digest


def fetch(campaign: Campaign, digest: str, size: str = "full") -> Prepared | None:
    """It does not ask who may see the picture: `secrecy.py` does."""
    if picture := pictures_of(campaign).filter(digest=digest).first():
        data, side = bytes(picture.data), SIZES[size]
        with suppress(Refusal):  # an archive can bring a picture that is damaged past its header
            return prepared(data, side) if side else Prepared(picture.content_type, data)
    return None


def _make_room(campaign: Campaign, size: int, sparing: Collection[str]) -> None:
    """A picture that was replaced or deleted stays for undo, until its room is needed. The oldest go first."""
    excess = (pictures_of(campaign).aggregate(all=Sum("size"))["all"] or 0) + size - VILLAGE_MB * 2**20
    if excess <= 0:
        return
    wanted, spare = {*_in_use(campaign), *sparing}, []
    for digest, taken in pictures_of(campaign).values_list("digest", "size"):
        if excess > 0 and digest not in wanted:
            spare.append(digest)
            excess -= taken
    require(excess <= 0, FULL)
    pictures_of(campaign).filter(digest__in=spare).delete()


def _in_use(campaign: Campaign) -> set[str]:
    texts = [getattr(campaign, name) for name in campaign.prose]
    texts += Upload.objects.filter(member__campaign=campaign).values_list("notes", flat=True)
    digests = {campaign.own_map["picture"]} if campaign.own_map else set()
    for model in apps.get_app_config("campaigns").get_models():
        if issubclass(model, Record):
            fields = {field.name for field in model._meta.concrete_fields}
            rows = model._default_manager.filter(campaign=campaign, **({"gone": False} if "gone" in fields else {}))
            for name in fields & {"picture"}:
                digests.update(rows.values_list(name, flat=True))
            for name in ("text",) if model.__name__ == "Aside" else model.prose:
                texts += rows.filter(**{f"{name}__contains": "(picture:"}).values_list(name, flat=True)
    return digests | {digest for text in texts for digest in EMBEDDED.findall(text)}
