import csv
import io
import math
import re
import zipfile

from playwright.sync_api import expect

from tests.site.libraries import SOURCE_URL


def ids(page):
    return page.locator(".catalogue tbody th small")


def rows_of(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_filters_combine_and_the_address_restores_them(visit, base):
    page = visit("catalog/lop/")
    page.get_by_label("Dataset: filter").fill("TIED")
    expect(ids(page)).to_have_count(3)
    page.get_by_label("Items: at least").fill("6")
    page.get_by_label("Source: filter").select_option("hard")
    page.get_by_role("button", name="Items").click()
    page.keyboard.press("Enter")
    expect(ids(page)).to_have_text(["hard/tied-30", "hard/tied-19"])

    shared = visit(page.url.removeprefix(base))
    expect(ids(shared)).to_have_text(["hard/tied-30", "hard/tied-19"])
    expect(shared.get_by_label("Items: at least")).to_have_value("6")
    expect(shared.locator("[aria-sort=descending]")).to_have_text("Items")
    shared.get_by_role("button", name="Clear filters").click()
    expect(ids(shared)).to_have_count(50)


def test_a_new_page_opens_at_its_first_row_and_back_returns_to_the_place(visit):
    page = visit("catalog/lop/", viewport={"width": 390, "height": 800})
    box = page.locator(".catalogue .scroll")
    expect(box).to_have_attribute("data-below", re.compile("more rows"))
    box.evaluate("box => (box.scrollTop = 900)")
    page.get_by_role("button", name="Next", exact=True).press("Enter")
    assert box.evaluate("box => box.scrollTop") == 0
    expect(page.get_by_role("button", name="Previous")).to_be_focused()

    page.keyboard.press("Enter")
    page.get_by_label("Search", exact=True).fill("zzz")
    (link := page.locator(".catalogue tbody a").nth(40)).focus()
    link.click()
    page.wait_for_url("**/lop/")
    page.wait_for_selector(".verdict")
    page.go_back()
    expect(link).to_be_in_viewport()
    expect(page.get_by_label("Search", exact=True)).to_have_value("zzz")


def test_the_columns_are_explained_without_a_pointer(visit):
    page = visit("catalog/lop/")
    page.get_by_text("What the columns mean").click()
    expect(page.get_by_text("How many things there are to rank.")).to_be_visible()


def test_counts_sort_and_filter_by_exact_value(visit):
    page = visit("catalog/lop/?collection=hard&sort=-count")
    expect(ids(page)).to_have_text(["hard/tied-30", "hard/tied-19", "hard/tied-4", "hard/open"])
    least = page.get_by_label("Optimal rankings: at least")
    for limit, count in ((math.factorial(30), 1), (math.factorial(30) + 1, 0), ("1,000", 2)):
        least.fill(str(limit))
        expect(ids(page)).to_have_count(count)
    least.fill("many")
    expect(least).to_have_attribute("aria-invalid", "true")


def test_pages_cover_the_rows_and_the_export_covers_the_pages(visit, downloaded):
    page = visit("datasets/noise-sweep/")
    expect(ids(page)).to_have_count(50)
    first = ids(page).all_text_contents()
    page.get_by_role("button", name="Next", exact=True).click()
    expect(ids(page)).to_have_count(7)
    exported = [
        row["Dataset"]
        for row in rows_of(downloaded(page.get_by_role("button", name="Export CSV"))[1])
    ]
    assert exported == first + ids(page).all_text_contents()


def test_the_zip_holds_exactly_the_filtered_rows_files(visit, downloaded, site_library):
    page = visit("catalog/lop/?size=3..7&dataset=a&count=2..6")
    expect(ids(page)).to_have_text(["far/cycle", "league/2010", "league/2011", "secret/matrix"])
    archive = zipfile.ZipFile(
        io.BytesIO(downloaded(page.get_by_role("button", name="Download all in table"))[1])
    )
    files = [
        "cards/far/cycle/lop.json",
        "cards/league/2010/lop.json",
        "data/processed/league/2010.csv",
        "data/processed/league/2010.json",
        "cards/league/2011/lop.json",
        "data/processed/league/2011.csv",
        "data/processed/league/2011.json",
        "cards/secret/matrix/lop.json",
    ]
    assert archive.namelist() == [*files, "sources.csv", "README.txt"]
    for name in files:
        assert archive.read(name) == (site_library.root / name).read_bytes()
    sources = {row["collection"]: row["url"] for row in rows_of(archive.read("sources.csv"))}
    assert sources == {"far": SOURCE_URL, "league": "", "secret": ""}


def test_the_export_has_whole_counts(visit, downloaded):
    page = visit("catalog/lop/?dataset=tied-30")
    (row,) = rows_of(downloaded(page.get_by_role("button", name="Export CSV"))[1])
    assert (row["Optimal rankings"], row["Counted"]) == (str(math.factorial(30)), "exactly")


def test_names_stay_text_in_the_table_and_its_export(visit, downloaded):
    page = visit("catalog/lop/?dataset=league/2011")
    expect(page.locator(".catalogue tbody a")).to_have_text("=Season <i>2011</i>")
    (row,) = rows_of(downloaded(page.get_by_role("button", name="Export CSV"))[1])
    assert row["Title"] == "'=Season <i>2011</i>"


def test_a_stale_or_mistyped_address_shows_a_table(visit):
    page = visit("catalog/lop/?sort=nothing&page=999&status=gone")
    expect(page.get_by_label("Status: filter")).to_have_value("gone")
    expect(page.get_by_role("button", name="Export CSV")).to_be_disabled()
    page.get_by_label("Status: filter").select_option("feasible")
    expect(ids(page)).to_have_text(["hard/open"])


def test_a_zip_without_the_data_says_so(visit, downloaded):
    page = visit("datasets/far/")
    expect(page.get_by_text("This site does not serve the data of these rows")).to_be_visible()
    _, content = downloaded(page.get_by_role("button", name="Download all in table"))
    note = zipfile.ZipFile(io.BytesIO(content)).read("README.txt").decode()
    assert "far/cycle: this copy of the site was built without the data" in note


def test_numbers_are_read_as_people_type_them(visit, base):
    values = [0.0005, 0.001, 0.5, 10, 64, 65, 1000, 1_000_000, 2_500_000]
    expected = {
        ("", ".001"): values[:2],
        (".5", "10."): [0.5, 10],
        ("0,5", "1e1"): [0.5, 10],
        (">=64", ""): values[4:],
        ("> 64", "≤ 1,000"): [65, 1000],
        ("<64", ""): values[:4],
        ("=64", ""): [64],
        ("10^6", ""): values[7:],
        ("2.5 × 10⁶", ""): values[8:],
        ("", "10^-3"): values[:2],
        ("10-65", ""): [10, 64, 65],
        ("-1", "６４"): values[:5],
    }
    kept = visit("").evaluate(
        """async ([module, typed, values]) => {
          const { joinRange, readRange } = await import(module);
          return typed.map((ends) => {
            const tests = readRange(joinRange(ends)).flatMap((end) => end.tests);
            return values.filter((value) => tests.every((test) => test(value)));
          });
        }""",
        [f"{base}assets/js/number-filter.js", [list(ends) for ends in expected], values],
    )
    assert dict(zip(expected, kept, strict=True)) == expected


def test_an_unreadable_or_empty_filter_says_so_and_boxes_show_what_is_typed(visit):
    page = visit("catalog/lop/?size=big..")
    expect(page.get_by_text("Items: “big” is not a number")).to_be_visible()
    expect(ids(page)).to_have_count(50)
    box = page.get_by_label("Items: at most")
    box.fill("0.00001")
    expect(page.get_by_text("“big” is not a number")).to_be_visible()
    page.get_by_label("Items: at least").fill("")
    expect(page.get_by_text("No row passes these filters")).to_be_visible()
    assert box.evaluate("box => box.scrollWidth <= box.clientWidth")


def test_datasets_sort_by_the_title_that_is_shown(visit):
    page = visit("datasets/league/?sort=dataset")
    expect(ids(page)).to_have_text(["league/2011", "league/2010"])


def test_rows_that_come_late_never_widen_a_phones_page(visit, base):
    page = visit("", viewport={"width": 360, "height": 740})

    def send_once_the_empty_table_fits(route):
        page.wait_for_selector(".catalogue .scroll.fits", state="attached")
        # An observer sees the page as the rows leave it, before any frame can put it right.
        page.evaluate(
            """new MutationObserver(() => window.withRows ??= document.documentElement.scrollWidth)
              .observe(document.querySelector(".catalogue tbody"), { childList: true })"""
        )
        route.continue_()

    page.route("**/rows.json", send_once_the_empty_table_fits)
    page.goto(f"{base}catalog/lop/")
    expect(ids(page)).to_have_count(50)
    assert page.evaluate("withRows") <= 360
