import re

import pytest
from django.conf import settings
from jinja2 import UndefinedError

from companion.posts import freeze_forms, stamp_forms
from companion.templating import Backend

MACROS = """
{% macro here() %}{{ request.path }}{{ querystring(page=2) }}{% endmacro %}
{% macro form(address) %}{% call post_form(address) %}<button>Go</button>{% endcall %}{% endmacro %}
"""


@pytest.fixture
def draw(tmp_path):
    (tmp_path / "macros.html").write_text(MACROS)
    options = settings.TEMPLATES[0]["OPTIONS"]
    backend = Backend({"NAME": "test", "DIRS": [tmp_path], "APP_DIRS": False, "OPTIONS": options})

    def draw(source, request=None, **context):
        return backend.from_string('{% from "macros.html" import form, here %}' + source).render(context, request)

    return draw


@pytest.fixture
def in_production(settings):
    settings.STRICT_TEMPLATES = False


def test_a_macro_sees_the_request_of_each_page_that_calls_it(draw, rf):
    assert draw("{{ here() }}", rf.get("/one/")) == "/one/?page=2"
    assert draw("{{ here() }}", rf.get("/two/?page=1")) == "/two/?page=2"


def test_a_request_is_forgotten_even_when_its_page_fails(draw, rf):
    with pytest.raises(ZeroDivisionError):
        draw("{{ 1 // 0 }}", rf.get("/private/"))
    with pytest.raises(LookupError):
        draw("{{ here() }}")


def test_the_forms_of_a_page_share_a_token_and_the_next_drawing_has_another(draw, rf):
    request, source = rf.get("/"), "{{ form('/a') }}{{ form('/b') }}"
    first, second = (re.findall(r'name="token" value="(\w+)"', draw(source, request)) for _ in range(2))
    assert first[0] == first[1] != second[0] == second[1]


def test_a_form_in_a_macro_is_stamped_and_frozen_with_its_page(draw, rf):
    request = rf.get("/")
    stamp_forms(request, 7)
    freeze_forms(request, but=["/open"])
    assert 'name="during" value="7"' in draw("{{ form('/open') }}", request)
    assert "disabled" not in draw("{{ form('/open') }}", request)
    assert "disabled" in draw("{{ form('/other') }}", request)


@pytest.mark.parametrize("source", ["{{ heor }}", "{% if heor %}{% endif %}", "{{ hero.naem }}"])
def test_an_undefined_name_is_an_error_in_tests(draw, source):
    with pytest.raises(UndefinedError):
        draw(source, hero={"name": "Ann"})


def test_an_undefined_name_is_blank_for_a_user(in_production, draw):
    assert draw("[{{ heor.name }}]") == "[]"


def test_a_board_may_ask_for_the_winners_before_there_are_any(draw):
    assert draw("[{% for seat in outcome.winners %}{{ seat }}{% endfor %}]", outcome=None) == "[]"


def test_indentation_is_cut_from_a_template_but_not_from_what_people_typed(draw):
    html = draw("<p>\n    <textarea>{{ typed }}</textarea>", typed="a\n    b")
    assert html == "<p>\n <textarea>a\n    b</textarea>"
