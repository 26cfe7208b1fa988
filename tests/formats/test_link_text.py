"""Links as chat and mail programs deliver them, and as people type them."""

from urllib.parse import quote, unquote

import pytest

from game.formats.link import DealLink, LinkError, daily_link, deal_link, game_link, read_link
from tests.games import EVERYTHING, random_record

SITE = "https://example.org/dorf/"
LINKS = {
    "game": game_link(random_record(limit=12)),
    "deal": deal_link("Größe + 100% & more?", ["hill"]),
    "daily": daily_link("2027-03-04"),
    "typed": "#seed=jolly-otter-finds-honey",
}


def wrapped(text, width, joint):
    return joint.join(text[at : at + width] for at in range(0, len(text), width))


DELIVERIES = {
    "whole URL": lambda url: url,
    "without #": lambda url: url.partition("#")[2],
    "padded": lambda url: f"\ufeff \n{url} \r\n",
    "from a file": lambda url: url.replace(SITE, "file:///C:/My%20Games/dorfromantik.html"),
    "encoded fragment": lambda url: SITE + "#" + quote(url.partition("#")[2], safe=""),
    "encoded": lambda url: quote(url, safe=""),
    "encoded twice": lambda url: quote(quote(url, safe=""), safe=""),
    "redirected": lambda url: f"https://safe.example.com/?url={quote(url, safe='')}&data=05%7C01&reserved=0",
    "tracked before": lambda url: url.replace("#", "?utm_source=chat&seed=5&game=x#"),
    "tracked within": lambda url: url.replace("#", "#utm_source=chat&"),
    "tracked after with ?": lambda url: f"{url}?fbclid=IwAR-0_x",
    "tracked after with &": lambda url: f"{url}&utm_source=chat&utm_medium=social",
    "text fragment": lambda url: f"{url}:~:text=Dorf",
    "HTML entities": lambda url: f"{url}&si=1".replace("&", "&amp;"),
    "angle brackets": lambda url: f"<{url}>",
    "quotes": lambda url: f'"{url}",',
    "typographic quotes": lambda url: f"„{url}“",
    "markdown": lambda url: f"[our game]({url}).",
    "in a sentence": lambda url: f"We got #1! Try {url}, and tell me.\nAda",
    "on its own line": lambda url: f"Try this:\n\n{url}\n\nAda",
    "quoted reply": lambda url: f"> > {url}\n> > Ada",
    "break points": lambda url: wrapped(url, 10, "\u200b"),
    **{f"ends with {mark}": lambda url, mark=mark: url + mark for mark in [*".,;:!?)]>'\"*…。", ").", "?!"]},
}


def opened(text):
    link = read_link(text)
    return getattr(link, "record", link)


@pytest.mark.parametrize("delivery", DELIVERIES)
@pytest.mark.parametrize("kind", LINKS)
def test_a_delivered_link_opens_the_same_game(kind, delivery):
    assert opened(DELIVERIES[delivery](SITE + LINKS[kind])) == opened(LINKS[kind])


#: ``U`` stands for the link.
MESSAGES = [
    *("U is fun", "U\nThanks", "U\r\n> Thanks", "U\tfun", "U\xa0!", "U\n-- \nAnna", "#1 today! U is fun"),
    *("U <U>", "U<U>", "U\nU", "U\nhttps://example.org/#seed=elm"),
    *(
        "[U](U)",
        "[a game](U)or so",
        '[a game](U "title")',
        "**U**",
        "**U**wow",
        "_U_",
        "~~U~~.",
        "`U`",
        "||U||",
    ),
    *("<U|link>", '<a href="U">', "<a href='U'>a game</a>", "U<br>", "&lt;U&gt;", "[url=U]a game[/url]"),
    *('{"link":"U\\n"}', "Essaie « U » !", "Essaie «U»!", "‚U‘", "‘U’", "U—it is fun", "U… or not"),
    *("これ見てU。面白いよ", "看U，很好玩", "（U）", "「U」。", "U～"),
    *("U\u200f", "\u2066U\u2069", "U\u200eשלום", "U۔", "U؟", "U،جميل", "U।", "देखो U।अच्छा"),
]


@pytest.mark.parametrize("message", MESSAGES)
def test_in_a_longer_text_a_link_ends_at_space_markup_or_another_scripts_punctuation(message):
    for fragment in ("#seed=oak", "#seed=oak&unlock=hill", "#unlock=hill&seed=oak", *LINKS.values()):
        assert opened(message.replace("U", SITE + fragment)) == opened(fragment)
    assert opened(message.replace("U", f"{SITE}#seed=oak")) == DealLink("oak")


@pytest.mark.parametrize(
    "seed",
    ["Größe", "村", "می\u200cروم", "👩\u200d🌾", "Anna's", "l’été", "a_b.c", "smile(big)", "rock&roll"],
)
def test_a_seed_of_one_word_stays_whole_in_a_longer_text(seed):
    assert read_link(f"Try ({SITE}#seed={seed}), Ada") == DealLink(seed)


@pytest.mark.parametrize(
    ("text", "seed"),
    [
        ("#seed=old oak", "old oak"),
        (" seed=old oak\n", "old oak"),
        ("\u200e#seed=old oak।\u200f", "old oak"),
        (f"{SITE}#seed=old oak", "old"),
        ("Try #seed=old oak", "old"),
        ("#seed=old\noak", "old"),
        (f"Try {SITE}#seed=old%20oak now", "old oak"),
        (f"{SITE}%23seed=old%20oak", "old oak"),
    ],
)
def test_only_a_bare_fragment_holds_unescaped_spaces(text, seed):
    assert read_link(text) == DealLink(seed)


@pytest.mark.parametrize("joint", ["\n", " ", "\r\n> ", "%0D%0A"])
@pytest.mark.parametrize("kind", ["game", "deal", "daily"])
def test_a_link_that_we_made_may_be_wrapped_at_any_character(kind, joint):
    link = LINKS[kind]
    # Only a browser encodes a break, and it does so only between the escapes that are there.
    places = [at for at in range(len(link)) if "%" not in joint or "%" not in link[max(0, at - 2) : at]]
    assert all(opened(link[:at] + joint + link[at:]) == opened(link) for at in places)


@pytest.mark.parametrize("link", [LINKS["game"], deal_link("jolly-otter-finds-honey")], ids=["game", "deal"])
def test_a_wrapped_link_opens_from_an_address_bar_that_has_encoded_its_breaks_as_spaces(link):
    assert opened(wrapped(link, 9, "%20")) == opened(link)


def test_a_deal_link_opens_with_its_escapes_undone_or_doubled():
    link = LINKS["deal"]
    assert opened(unquote(link)) == opened(link.replace("%", "%25")) == opened(link)


def test_the_first_of_two_links_is_opened():
    assert opened(f"{LINKS['daily']} or {LINKS['game']}") == opened(LINKS["daily"])


@pytest.mark.parametrize(
    ("typed", "seed"),
    [
        ("hello world", "hello world"),
        ("hello%20world", "hello world"),
        ("Gr%C3%B6%C3%9Fe", "Größe"),
        ("村", "村"),
        ("c++", "c++"),
        ("rock&roll", "rock&roll"),
        ("100%", "100%"),
        ("a%2520b", "a%20b"),
        ("a=b#c", "a=b#c"),
        ("why?not", "why?not"),
        ("why%3F", "why?"),
        ("smile (big)", "smile (big)"),
        ('"quoted"', '"quoted"'),
        ("...", "..."),
        ("[2*3|4]_", "[2*3|4]_"),
        ("%3Cimg%20src=x%20onerror=alert(1)%3E", "<img src=x onerror=alert(1)>"),
        ("x%23game%3D1%26unlock%3Dall", "x#game=1&unlock=all"),
    ],
)
def test_a_typed_seed_is_decoded_once_and_otherwise_kept(typed, seed):
    # A browser escapes these in the address that it shows.
    address = SITE + "#seed=" + typed.replace(" ", "%20").replace('"', "%22")
    assert read_link(f"#seed={typed}") == read_link(address) == DealLink(seed)


def test_a_typed_link_may_name_unlocks():
    assert read_link("#seed=a&unlock=all.") == DealLink("a", EVERYTHING)
    assert read_link("#Seed=a&unlock=box-1%2CHill&utm_id=1") == DealLink("a", {"box-1", "hill"})


@pytest.mark.parametrize(
    "fragment",
    [
        "#seed=oak&UNLOCK=ALL",
        "#unlock=all&seed=oak",
        "unlock=all&seed=oak",
        "#Unlock=All&amp;SEED=oak",
        "#ref=ada&unlock=all&utm_medium=all&seed=oak&x=1",
        "#seed=oak?unlock=all",
        "#seed=oak&unlock=all&seed=oak&unlock=all",
        "#seed=oak&" + deal_link("oak", EVERYTHING)[1:].partition("&")[0],
        deal_link("oak", EVERYTHING).replace("seed", "SEED"),
        deal_link("oak", EVERYTHING) * 2,
    ],
)
def test_keys_come_in_any_order_and_case(fragment):
    assert read_link(fragment) == DealLink("oak", EVERYTHING)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("#seed=", "cut"),
        ("#seed=%FF", "altered"),
        ("#seed=a&unlock=zoo", "altered"),
        ("#daily=2027-02-30", "altered"),
        ("#seed=elm&" + deal_link("oak")[1:].partition("&")[0], "altered"),
        ("#unlock=all", "no-link"),
        ("#seed=oak&seed=elm", "unclear"),
        ("#unlock=hill&seed=oak&unlock=ship", "unclear"),
        ("#seed=oak&unlocks=everything", "unclear"),
        ("#cards=hill,ship&seed=oak", "unclear"),
        (deal_link("oak", ["hill"]).replace("deal", "dael"), "unclear"),
        ("#seed=oak&edition=dual", "edition"),
        ("#seed=oak&editon=duel", "unclear"),
        ("#seed=oak&mode=short", "unclear"),
        ("#seed=oak&edition=duel&edition=short", "unclear"),
        ("#seed=oak&edition=duel&points-of-interest=1", "unclear"),
        ("#seed=oak&edition=short&unlock=hill", "unclear"),
        (deal_link("oak") + "&edition=duel", "unclear"),
        ("#seed=oak&daily=2027-03-04", "unclear"),
        ("#seed=oak#unlock=all", "unclear"),
        (f"{SITE}#seed=oak" * 2, "unclear"),
        ("#daily=2027-03-04&seed=oak", "unclear"),
        ("#daily=2027-03-04&daily=2027-03-05", "unclear"),
        ("#unlock=all&daily=2027-03-04", "unclear"),
        (deal_link("oak") + "&unlock=all", "unclear"),
        (deal_link("oak") + "&seed=elm", "unclear"),
    ],
)
def test_a_typed_link_that_makes_no_sense_is_refused(text, cause):
    with pytest.raises(LinkError) as raised:
        read_link(text)
    assert raised.value.cause == cause
