import pytest
from playwright.sync_api import expect

# Whether the element is what a reader sees at its own middle.
IS_SEEN = """node => {
  const { x, y, width, height } = node.getBoundingClientRect();
  return node.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""


def wait_until_seen(element):
    element.page.wait_for_function(IS_SEEN, arg=element.element_handle(), timeout=10_000)


@pytest.mark.parametrize("address", ["catalog/lop/", "datasets/league/2010/lop/", "leaderboard/"])
def test_a_rows_name_stays_beside_its_values_on_a_phone(visit, address):
    page = visit(address, viewport={"width": 390, "height": 800})
    name = page.locator(".scroll tbody th").first
    name.scroll_into_view_if_needed()
    assert page.locator(".scroll").first.evaluate("box => (box.scrollLeft = 9999, box.scrollLeft)")
    wait_until_seen(name)


@pytest.mark.parametrize("address", ["catalog/lop/", "catalog/processed/"])
def test_column_titles_and_the_focus_stay_in_sight(visit, address):
    page = visit(address, viewport={"width": 1100, "height": 600})
    links = page.locator(".catalogue tbody a")
    expect(links).to_have_count(50)
    links.last.focus()
    page.evaluate("scrollTo(0, document.body.scrollHeight)")
    wait_until_seen(page.get_by_role("button", name="Dataset"))
    for _ in range(12):
        page.keyboard.press("Shift+Tab")
        wait_until_seen(page.locator(":focus"))
