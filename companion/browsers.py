"""A long-lived cookie identifies a browser, and passes say which people it may act as."""

import secrets
from collections.abc import Callable
from functools import cached_property
from hashlib import sha256

from django.db import connection
from django.http import HttpRequest, HttpResponse
from django.utils.cache import get_max_age, patch_cache_control

from companion.models import Pass, Person

COOKIE = "village-council"
LIFETIME = 400 * 24 * 3600  # the most that browsers allow; every page load starts it again


class Browser:
    def __init__(self, cookie: str | None) -> None:
        self.cookie = cookie or secrets.token_urlsafe(32)
        self.key = sha256(self.cookie.encode()).hexdigest()

    @cached_property
    def people(self) -> list[int]:
        """The ids of everyone it may act as, the latest to enter first."""
        # In SQL, since every request and every push asks, and the ORM takes ten times as long to word it as to run it.
        with connection.cursor() as cursor:
            cursor.execute("SELECT person_id FROM companion_pass WHERE browser = %s ORDER BY used_at DESC", [self.key])
            return [person for (person,) in cursor.fetchall()]

    def own_person(self) -> Person | None:
        """Who it is at quick-play tables and dice trays."""
        return Person.objects.filter(pass__browser=self.key, pass__own=True).first()

    def introduce(self, name: str = "") -> Person:
        """Its own person, made if need be, and renamed if a name is given."""
        person = self.own_person()
        if person is None:
            person = Person.objects.create(name=name)
            self.admit(person, own=True)
        elif name and name != person.name:
            person.name = name
            person.save()
        return person

    def admit(self, person: Person, *, own: bool = False) -> None:
        Pass.objects.update_or_create(browser=self.key, person=person, create_defaults={"own": own})
        self.__dict__.pop("people", None)


def browser_of(request: HttpRequest) -> Browser:
    if "browser" not in request.__dict__:
        request.__dict__["browser"] = Browser(request.COOKIES.get(COOKIE))
    browser: Browser = request.__dict__["browser"]
    return browser


class BrowserMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        response = self.get_response(request)
        # Another site's POST arrives without our cookie, and must not be able to replace it.
        if request.method == "GET" or (COOKIE not in request.COOKIES and response.status_code < 400):
            cookie = browser_of(request).cookie
            response.set_cookie(COOKIE, cookie, LIFETIME, secure=request.is_secure(), httponly=True, samesite="Lax")
        if not get_max_age(response):
            patch_cache_control(response, private=True, no_cache=True)
        return response
