"""How walkers get into the village, and back in after being signed out."""

from django.urls import reverse

from tests.wandering.presses import Press


def found_village(walk, gm):
    game = "full" if walk.seed % 2 else "plain"
    _submit(gm, gm.get(reverse("found-village")), "found-village", name="Wrenmarsh", gm=gm.name, game=game)
    gm.member = walk.village.member_at(gm)
    walk.village.key = gm.member.campaign.key
    gm.show(gm.get(walk.village.home))


def come_in(walk, walker):
    """Someone who was signed out knocks, and someone who was removed joins as a newcomer, if joining is open."""
    village = walk.village
    walker.member = walker.member if walker.member in village.scene.members else None
    if walker.member:
        _knock(walk, walker)
    elif village.scene.campaign.joining and not village.scene.campaign.shelved:
        name = f"{walker.name} {walk.steps}" if walk.steps else walker.name
        _submit(walker, walker.get(village.invitation), "join", name=name, guild_name=f"{name}'s guild")
    else:
        return
    village.changed()
    walker.member, walker.old_tabs = village.member_at(walker), []
    walk.log.append(f"{walk.steps}. {walker.name} came in")
    walker.show(walker.get(village.home))


def restore_village(walk):
    """From the shelf, or from being deleted."""
    gm = walk.gm
    _submit(gm, gm.get(reverse("front")), "restore-village")
    walk.village.changed()


def _knock(walk, walker):
    village = walk.village
    _submit(walker, walker.get(village.invitation), "knock", member=walker.member.number)
    walker.get(reverse("waiting", args=[village.key]))
    _submit(walk.gm, walk.gm.get(village.home), "answer-knock", answer="yes")


def _submit(walker, page, route, /, **typed):
    press = Press.of(walker, next(offer for offer in page.offers if offer.posts and offer.route == route), boldness=0)
    press.values.update({name: [str(value)] for name, value in typed.items()})
    press.answer = press.send()
    assert press.accepted, str(press)
    walker.walk.report.worked[route] += 1
