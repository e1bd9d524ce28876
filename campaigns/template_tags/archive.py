"""The shelf on the front page, and the button for a complete copy."""

from django.http import HttpRequest
from django.template.loader import render_to_string
from markupsafe import Markup

from campaigns.archive.shelving import purge_date
from campaigns.models import Campaign
from campaigns.views.access import memberships
from companion.posts import csrf_token_of
from companion.templating import part, tag


@tag
def shelf(request: HttpRequest) -> Markup:
    """This browser's shelved and deleted campaigns. Where it is several members, the GM speaks for it."""
    found = sorted(memberships(request, put_away=True), key=lambda member: member.is_gm)
    one_each = {member.campaign_id: member for member in found}.values()
    away = [member for member in one_each if member.campaign.shelved or member.campaign.deleted_at]
    rows = [(member, member.campaign, purge_date(member.campaign)) for member in away]
    return Markup(render_to_string("archive/shelf.html", {"away": rows}, request))


@tag
def complete_copy_button(request: HttpRequest, campaign: Campaign) -> Markup:
    return part("archive/complete_copy.html", campaign=campaign, token=csrf_token_of(request))
