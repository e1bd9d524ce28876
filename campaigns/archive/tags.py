"""The shelf on the front page."""

from django.http import HttpRequest
from markupsafe import Markup

from campaigns.archive.shelving import purge_date
from campaigns.views.access import memberships
from companion.templating import part, tag


@tag
def shelf(request: HttpRequest) -> Markup:
    """This browser's shelved and deleted campaigns. Where it is several members, the GM speaks for it."""
    found = sorted(memberships(request, put_away=True), key=lambda member: member.is_gm)
    one_each = {member.campaign_id: member for member in found}.values()
    away = [member for member in one_each if member.campaign.shelved or member.campaign.deleted_at]
    rows = [(member, member.campaign, purge_date(member.campaign)) for member in away]
    return part("archive/shelf.html", request=request, away=rows)
