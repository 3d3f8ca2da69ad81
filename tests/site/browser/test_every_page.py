import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

PAGES = [
    "",
    "datasets/",
    "datasets/noise-sweep/",
    "datasets/league/2010/",
    "datasets/league/2010/lop/",
    "datasets/league/2010/massey/",
    "datasets/table/scores/ranknet/",
    "datasets/far/cycle/lop/",
    "catalog/lop/?dataset=tied",
    "catalog/",
    "leaderboard/",
    "findings/",
    "records/",
    "artificial/",
    "manual/methods/",
]
SCREENS = {
    "light desktop": {"color_scheme": "light", "viewport": {"width": 1280, "height": 800}},
    "dark phone": {"color_scheme": "dark", "viewport": {"width": 360, "height": 740}},
}


@pytest.mark.parametrize("screen", SCREENS)
def test_pages_fit_the_screen_and_have_no_serious_accessibility_fault(visit, base, screen):
    page, faults = visit("", **SCREENS[screen]), []
    scheme = "slate" if screen == "dark phone" else "default"
    for address in PAGES:
        page.goto(base + address)
        page.wait_for_selector("[role=combobox]")
        expect(page.get_by_text("Loading…")).to_have_count(0)
        expect(page.locator("body")).to_have_attribute("data-md-color-scheme", scheme)
        if page.evaluate("document.documentElement.scrollWidth > innerWidth"):
            faults.append((address, "wider than the screen"))
        faults += [
            (address, fault["id"], fault["nodes"][0]["html"])
            for fault in Axe().run(page).response["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
    assert faults == []


def test_the_choice_of_dark_mode_follows_the_reader(visit, base):
    page = visit("datasets/league/2010/lop/")
    page.get_by_title("Switch to dark mode").click()
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
    page.goto(f"{base}manual/programs/")
    expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
