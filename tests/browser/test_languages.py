"""Each language is fetched when it is wanted, and is there offline."""

import re

import pytest
from playwright.sync_api import expect

from game.text import LANGUAGES
from tests.browser.hosting import Host
from tests.browser.saving import press
from tests.browser.visits import flag, lay_tiles, reload, tiles_placed
from tests.words import Text


@pytest.fixture
def own_host(site):
    with Host(site, max_age=0) as host:
        yield host


def catalogues_sent(host):
    return [found[1] for name, _ in host.sent if (found := re.search(r"/(\w\w)\.bin$", name))]


def choose(page, language):
    page.get_by_role("radio", name=LANGUAGES[language]).click()


def expect_settings_in(page, language):
    expect(page.locator("html")).to_have_attribute("lang", language)
    expect(page.get_by_role("heading", name=Text(language)("Settings"))).to_be_visible()


def test_the_first_move_waits_for_the_players_language_alone(open_page, own_host):
    page = open_page("seed=words", url=own_host.url, locale="ko-KR")
    expect(page.get_by_test_id("place")).to_contain_text(Text("ko")("Place"))
    lay_tiles(page, 1)
    assert (tiles_placed(page), catalogues_sent(own_host)) == (1, ["ko"])


def test_a_language_that_does_not_come_says_so_and_can_be_chosen_again(open_page, own_host):
    page = open_page(url=own_host.url, locale="de")
    press(page, Text("de")("Settings"))
    own_host.fault = lambda path: "cut"
    choose(page, "pl")
    expect(page.get_by_text(Text("de")("The language could not be downloaded…"))).to_be_visible()
    expect_settings_in(page, "de")
    own_host.fault = lambda path: None
    choose(page, "pl")
    expect_settings_in(page, "pl")
    own_host.sent.clear()
    reload(page)
    expect(page.locator("html")).to_have_attribute("lang", "pl")
    assert "de" not in catalogues_sent(own_host)


@pytest.mark.parametrize("single_file", [False, True])
def test_every_language_can_be_chosen_with_no_network(open_page, own_host, site, single_file):
    url = (site / "dorfromantik.html").as_uri() if single_file else own_host.url
    page = open_page(url=url, service_worker=True)
    if not single_file:
        flag(page, "offline-ready")
    own_host.stop()
    press(page, "Settings")
    for language in reversed(LANGUAGES):
        choose(page, language)
        expect_settings_in(page, language)
