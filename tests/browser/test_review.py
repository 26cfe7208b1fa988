"""The review and the replay, in what only a browser has: pictures, a pointer on the graph, and timers."""

from playwright.sync_api import expect

from game.formats.link import game_link
from game.ui.coach import reviews
from tests.reviews import careless
from tests.tour.table import stored


def test_a_review_is_the_same_as_natively_and_leads_to_a_replay_that_plays_by_itself(open_page):
    record = careless()
    native = reviews.review_of(record)
    list(native.steps)
    worst = native.costliest(0)[0]

    page = open_page(game_link(record), storage=stored(record), reduced_motion="reduce")
    page.get_by_test_id("review").click()
    lost = round(sum(verdict.loss for verdict in native.verdicts))
    expect(page.get_by_test_id("review-sum")).to_contain_text(f"About {lost} more", timeout=60_000)
    expect(page.locator(".review-move").first.locator("img")).to_have_count(2, timeout=30_000)

    page.locator(".review-graph .sign", has_text="1").locator("text").click()
    slider = page.get_by_role("slider")
    expect(slider).to_have_value(str(worst.number + 1))
    expect(page.locator(".board .ghost")).to_be_in_viewport()
    slider.fill(str(len(record.moves) - 2))
    page.get_by_role("button", name="Play by itself").click()
    expect(slider).to_have_value(str(len(record.moves)), timeout=30_000)

    page.get_by_role("button", name="Leave the replay").click()
    expect(page.locator(".review-move h3").first).to_be_focused()
