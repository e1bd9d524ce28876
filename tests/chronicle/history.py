"""A village whose history is written in a few lines, and read as its members would read it."""

import re
from html import unescape
from io import BytesIO
from zipfile import ZipFile

from django.test import Client
from django.urls import reverse

from campaigns.actions import eras, settling, story
from campaigns.chronicle.book import html_book
from campaigns.chronicle.vault import markdown_vault
from campaigns.state.scene import Scene
from companion.browsers import COOKIE, Browser
from tests.campaigns.village import Village

AWKWARD = ("Гильдия", "宿屋", ".Ash", "A\\B", "<b>x</b>", "O'Neil & Sons")


def words(html):
    """What a page says."""
    html = html.replace("</li>", " ")
    return " ".join(unescape(re.sub(r"<style>.*?</style>|<[^>]+>", "", html, flags=re.DOTALL)).split())


class History(Village):
    def tell(self, text="", title="", trump="S", **cards):
        self.season(trump, **cards)
        season = self.scene().season
        self.do("GM", story.write_story, season, {"title": title, "story": text})
        return season

    def settle(self):
        self.do("GM", story.call_last_cards)
        self.do("GM", settling.settle_up)

    def close(self, name=""):
        era = self.scene().era
        self.do("GM", eras.end_era_early)
        self.do("GM", eras.close_era, name=name)
        return era

    def client(self, who="GM"):
        browser, client = Browser(None), Client()
        browser.admit(self.people[who].person)
        client.cookies[COOKIE] = browser.cookie
        return client

    def url(self, name, *records):
        return reverse(name, args=[self.gm.campaign.key, *(record.number for record in records)])

    def html(self, name, /, *records, who="GM", **query):
        response = self.client(who).get(self.url(name, *records), query, follow=True)
        assert response.status_code == 200
        return re.search(r"<main.*</main>", response.text, re.DOTALL)[0]

    def read(self, name, /, *records, who="GM", **query):
        return words(self.html(name, *records, who=who, **query))

    def press(self, name, /, *records, who="GM", **fields):
        return self.client(who).post(self.url(name, *records), fields, headers={"HX-Request": "true"})

    def reader(self, who):
        return self.scene(who) if who else Scene(self.scene().campaign)

    def book(self, era=None, who=None, **options):
        scene = self.reader(who)
        return html_book(scene, era and scene.get(type(era), era.number), **options)

    def vault(self, who=None, **options):
        with ZipFile(BytesIO(markdown_vault(self.reader(who), **options))) as archive:
            assert len(set(map(str.casefold, archive.namelist()))) == len(archive.namelist())
            return {name: archive.read(name).decode() for name in archive.namelist()}
