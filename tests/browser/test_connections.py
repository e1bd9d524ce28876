"""Trouble with connections, tabs, repeats and leaks."""

import re
from contextlib import closing

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.models import Note
from games.engine.deck import card_name
from games.tray.models import Roll
from tests.browser.devices import LAPTOP, PHONE
from tests.browser.network import Network
from tests.campaigns.village import Village
from tests.hosting.phones import cinch_table, next_move, page_of


class Game:
    """A table of Cinch whose first seat is about to open it in a browser."""

    def __init__(self, server):
        self.table, self.phones = cinch_table(server, dealer="3")
        self.me, self.path = self.phones[0].person, page_of(self.table)

    def play(self, count=1, move=None):
        for _ in range(count):
            seat, sensible = next_move(self.table)
            assert self.phones[seat].move(self.table, seat, move or sensible).status == 204
        self.table.refresh_from_db()

    def play_into_the_first_trick(self, cards):
        while (hand := self.table.state().hand).phase != "play" or len(hand.trick.cards) < cards:
            self.play()

    def expect_on(self, page):
        expect(page.locator(".table")).to_have_attribute("data-counter", str(self.table.counter))


@pytest.fixture
def game(server):
    return Game(server)


@pytest.fixture
def network(server):
    with closing(Network(server)) as between:
        yield between


def open_live(page, address):
    page.goto(address)
    expect(page.locator("html")).to_have_attribute("data-live", "yes")
    page.evaluate("window.neverReloaded = true")
    return page


def test_a_phone_that_slept_through_two_cards_shows_them_on_waking(device, game, network):
    game.play_into_the_first_trick(cards=0)
    page = open_live(device(PHONE, game.me), network.url + game.path)
    network.forget_connections()
    game.play(2)
    expect(page.locator(".cinch-played")).to_have_count(0)
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.locator(".cinch-played")).to_have_count(2, timeout=8000)  # sooner than silence would show it
    assert page.evaluate("neverReloaded")


def test_a_network_that_drops_everything_is_noticed_within_15_seconds_and_mends_by_itself(device, game, network):
    page = device(PHONE, game.me)
    page.clock.install()
    open_live(page, network.url + game.path)
    network.down = True
    game.play()
    expect(page.locator("#offline")).to_be_hidden()
    page.clock.run_for(15_000)
    assert page.locator("#offline").is_visible()
    network.down = False
    page.clock.run_for(12_000)
    game.expect_on(page)
    expect(page.locator("#offline")).to_be_hidden()
    assert page.evaluate("neverReloaded")


def test_no_socket_is_tried_during_an_outage_since_firefox_would_hold_the_next_one_back(device, game):
    page, sockets = device(PHONE, game.me), []
    page.clock.install()
    page.route_web_socket("**/live/**", lambda socket: (sockets.append(socket), socket.connect_to_server()))
    open_live(page, game.path)
    page.route("**/*", lambda route: route.abort())
    sockets[0].close()
    expect(page.locator("html")).not_to_have_attribute("data-live", "yes")
    for _ in range(30):
        page.clock.run_for(3000)
    assert page.locator("#offline").is_visible() and len(sockets) == 1
    page.unroute("**/*")
    expect(page.locator("html")).to_have_attribute("data-live", "yes", timeout=5000)


def test_eight_tabs_stay_live_and_a_closed_one_comes_back_to_its_seat(device, game):
    game.play_into_the_first_trick(cards=1)
    browser = device(LAPTOP, game.me).context
    tabs = [open_live(browser.new_page(), game.path) for _ in range(8)]
    game.play()
    for tab in tabs:
        game.expect_on(tab)
    mine = tabs[0].locator("#cinch-mine").text_content()
    for tab in tabs:
        tab.close()
    assert open_live(browser.new_page(), game.path).locator("#cinch-mine").text_content() == mine


def test_while_the_server_is_down_a_draft_is_kept_and_afterwards_the_trick_goes_on(device, server, game):
    game.play_into_the_first_trick(cards=2)
    player = open_live(device(PHONE, game.me), game.path)
    mine = player.locator("#cinch-mine").text_content()
    village = Village([])
    gm = device(LAPTOP, village.gm.person)
    write = f"a[href='{reverse('new-note', args=[village.gm.campaign.key])}']"
    open_live(gm, reverse("secrets", args=[village.gm.campaign.key])).click(write)
    gm.fill("dialog textarea", "The miller is the wolf.")

    server.kill()
    try:
        gm.click("dialog button.primary")
        expect(gm.locator("dialog .refusal")).to_contain_text("The server cannot be reached")
        expect(player.locator("#offline")).to_be_visible()
    finally:
        server.start()

    expect(player.locator("#offline")).to_be_hidden()
    assert player.locator("#cinch-mine").text_content() == mine
    game.play()
    game.expect_on(player)
    assert player.evaluate("neverReloaded")
    gm.reload()
    gm.click(write)
    expect(gm.locator("dialog textarea")).to_have_value("The miller is the wolf.")
    gm.click("dialog button.primary")
    expect(gm.locator("#page")).to_contain_text("The miller is the wolf.")
    assert Note.objects.count() == 1


def test_a_move_or_roll_that_the_network_sends_twice_happens_once(device, game):
    def twice(route):
        if route.request.method == "POST":
            assert route.fetch().status == 204
        route.continue_()

    page = open_live(device(PHONE, game.me), game.path)
    page.route(re.compile("/(move|roll)/$"), twice)
    with page.expect_response("**/move/") as second:
        page.get_by_role("button", name="Pass").tap()
    assert second.value.status == 204
    assert [move.text for move in game.table.moves.filter(number__gt=0)] == ["pass"]

    open_live(page, "/dice/").get_by_label("Dice to roll").fill("d20")
    with page.expect_response("**/roll/"):
        page.get_by_role("button", name="Roll", exact=True).tap()
    assert Roll.objects.count() == 1


def test_nothing_sent_to_a_seat_holds_a_hidden_card_or_the_seed(device, game):
    page, sent, answers = device(PHONE, game.me), [], []
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: sent.append(text)))
    page.on("response", lambda answer: "/static/" in answer.url or answers.append(answer))
    dealt = game.table.state().hand
    open_live(page, game.path)
    for bid in ("pass", "bid 4", "pass", "pass"):
        game.play(move=bid)
        game.expect_on(page)
    while len((state := game.table.state()).hand.tricks) < 1:
        game.play()
        game.expect_on(page)

    hand = state.hand
    everything = " ".join([*sent, *(f"{answer.all_headers()} {answer.text()}" for answer in answers)])
    everything = re.sub(r'name="(csrfmiddlewaretoken|token)" value="\w+"', "", everything)
    public = {*dealt.held[0], *hand.held[0], *hand.tricks[0].cards, *(card for shown in hand.shown for card in shown)}
    hidden = {*dealt.fifth, *dealt.stock, *(card for held in dealt.held[1:] for card in held)} - public

    def is_there(card):
        return bool(re.search(rf"\b({card}|{card_name(card)})\b", everything))

    assert all(map(is_there, hand.held[0])) and len(hidden) > 30
    assert not list(filter(is_there, hidden))
    assert f"{1:064x}" in game.table.snapshot and f"{1:064x}" not in everything, "the seed"


def test_a_secret_link_does_not_travel_in_the_referer_header(device, server):
    village, page, referers = Village([]), device(PHONE), set()
    page.on("request", lambda request: referers.add(request.headers.get("referer")))
    page.goto(village.gm.link_path)
    page.locator("main button").first.tap()
    expect(page.locator("html")).to_have_attribute("data-live", "yes")
    assert f"{server.url}/" in referers
    assert not [referer for referer in referers if referer and village.gm.link in referer]
