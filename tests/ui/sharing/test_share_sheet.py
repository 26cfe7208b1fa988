from xml.etree import ElementTree

import pytest

from game.formats.link import deal_link, game_link, read_link
from tests.campaigns import after, finished
from tests.player import Device, Player, walk
from tests.sharing import element, owner_of
from tests.words import Text

t = Text()


def sharing(record):
    player = owner_of(record, fragment=game_link(record))
    player.press("share")
    return player


@pytest.mark.parametrize("record", [after(0), after(9), finished()])
def test_the_sheet_holds_the_link_to_the_game_with_its_moves(record):
    assert read_link(element(sharing(record), "game-link").attributes["value"]).record.moves == record.moves


@pytest.mark.parametrize(
    ("address", "start", "hosted"),
    [
        ("https://ann.example.org/dorf/", "https://ann.example.org/dorf/#", True),
        ("https://ann:secret@example.org/", "https://example.org/#", True),
        ("https://localhost.example.org/", "https://localhost.example.org/#", True),
        ("http://localhost:8642/", "http://localhost:8642/#", False),
        ("http://127.0.0.1:8642/a/", "http://127.0.0.1:8642/a/#", False),
        ("http://[::1]:8642/", "http://[::1]:8642/#", False),
        ("http://192.168.1.20/", "http://192.168.1.20/#", False),
        ("file:///home/ann/dorfromantik.html", "#", False),
        ("content://downloads/12", "#", False),
    ],
)
def test_a_link_holds_no_local_path_and_says_when_it_needs_a_hosted_copy(address, start, hosted):
    player = Player("seed=abc")
    player.device.address = address
    player.press("share")
    assert element(player, "game-link").attributes["value"].startswith(start)
    assert element(player, "deal-link").attributes["value"].startswith(start)
    assert (t("This copy of the game is not on…") in player.text) != hosted


@pytest.mark.parametrize("outcome", ["shared", "copied", "cancelled", "failed"])
def test_only_a_copy_is_confirmed_and_a_failure_shows_the_text(outcome):
    player = sharing(after(3))
    player.device.sharing = outcome
    player.press("Send the deal")
    url = "https://example.org/game/" + deal_link("test")
    assert player.device.calls[-1] == ("share", url)
    assert (t("Copied. Paste it into a message.") in player.said) == (outcome == "copied")
    assert (url in player.text) == (outcome == "failed")


def test_a_seed_stays_text_in_the_picture_and_out_of_its_file_name():
    record = finished("../<b>Tal & Fluß</b>")
    player = sharing(record)
    player.press("Save as SVG", "Save as PNG")
    (_, name, svg, _), png = player.device.calls[-2:]
    assert (name, png[1:]) == ("dorfromantik-b-tal-fluß-b.svg", ("dorfromantik-b-tal-fluß-b.png", svg))
    assert ElementTree.fromstring(svg)[0].text == f"Dorfromantik, {record.seed}: {record.score} points"


@pytest.mark.parametrize(
    ("seed", "name"),
    [
        ("Grüße", "-grüße"),
        ("Gru\u0308ße", "-grüße"),
        ("हिन्दी गाँव", "-हिन्दी-गाँव"),
        ("谷の村。", "-谷の村"),
        ("a\u202egnp.exe", "-a-gnp-exe"),
        ("🌲", ""),
        ("𠮷" * 200, "-" + "𠮷" * 48),
    ],
    ids=range(7),
)
def test_a_picture_is_named_for_its_seed_in_any_script(seed, name):
    player = sharing(after(1, finished(seed)))
    player.press("Save as PNG")
    assert player.device.calls[-1][1] == f"dorfromantik{name}.png"


def test_only_a_picture_that_was_not_delivered_is_reported():
    player = sharing(finished())
    for delivery in ("failed", "started", "shared", "failed", "cancelled"):
        player.device.delivery = delivery
        player.press("Save as SVG")
        assert (t("This browser would not save the picture.") in player.text) == (delivery == "failed")


def test_a_png_that_cannot_be_made_is_reported():
    player = sharing(finished())
    player.device.download_png = lambda name, svg, done: done(False)
    player.press("Save as PNG")
    assert t("This browser could not make the…") in player.text


def test_a_qr_code_holds_the_link_that_is_shown_or_says_that_it_failed():
    player = Player("seed=across")
    player.press("share")
    link = next(n for n in walk(player.tree) if n.attributes.get("data-testid") == "game-link").attributes[
        "value"
    ]
    player.press("QR code")
    assert ("qr_code", link) in player.device.calls
    assert [n.attributes["d"] for n in walk(player.tree) if n.tag == "path"] == ["M0 0.5H1M2 0.5H3M1 1.5H3"]
    player.device.code = ""
    player.press("Close", "QR code")
    assert "could not be made" in player.text


def test_a_link_with_no_address_has_no_qr_code():
    device = Device()
    device.address = "file:///home/dorfromantik.html"
    player = Player("seed=across", device=device)
    player.press("share")
    assert not player.offers("QR code")
