import csv
import io
import math
import zipfile

from playwright.sync_api import expect

from tests.site.libraries import SOURCE_URL


def ids(page):
    return page.locator(".catalogue tbody th small")


def downloaded(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path().read_bytes()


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


def test_counts_sort_and_filter_by_exact_value(visit):
    page = visit("catalog/lop/?collection=hard&sort=-count")
    expect(ids(page)).to_have_text(["hard/tied-30", "hard/tied-19", "hard/tied-4", "hard/open"])
    least = page.get_by_label("Optimal rankings: at least")
    for limit, count in ((math.factorial(30), 1), (math.factorial(30) + 1, 0), ("1,000", 2)):
        least.fill(str(limit))
        expect(ids(page)).to_have_count(count)
    least.fill("many")
    expect(least).to_have_attribute("aria-invalid", "true")


def test_pages_cover_the_rows_and_the_export_covers_the_pages(visit):
    page = visit("datasets/noise-sweep/")
    expect(ids(page)).to_have_count(50)
    first = ids(page).all_text_contents()
    page.get_by_role("button", name="Next", exact=True).click()
    expect(ids(page)).to_have_count(7)
    exported = [row["Dataset"] for row in rows_of(downloaded(page, "Export CSV"))]
    assert exported == first + ids(page).all_text_contents()


def test_the_zip_holds_exactly_the_filtered_rows_files(visit, site_library):
    page = visit("catalog/lop/?size=3..7&dataset=a&count=2..6")
    expect(ids(page)).to_have_text(["far/cycle", "league/2010", "league/2011", "secret/matrix"])
    archive = zipfile.ZipFile(io.BytesIO(downloaded(page, "Download all in table")))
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


def test_the_export_has_whole_counts(visit):
    page = visit("catalog/lop/?dataset=tied-30")
    (row,) = rows_of(downloaded(page, "Export CSV"))
    assert (row["Optimal rankings"], row["Counted"]) == (str(math.factorial(30)), "exactly")


def test_names_stay_text_in_the_table_and_its_export(visit):
    page = visit("catalog/lop/?dataset=league/2011")
    expect(page.locator(".catalogue tbody a")).to_have_text("=Season <i>2011</i>")
    (row,) = rows_of(downloaded(page, "Export CSV"))
    assert row["Title"] == "'=Season <i>2011</i>"


def test_a_stale_or_mistyped_address_shows_a_table(visit):
    page = visit("catalog/lop/?sort=nothing&page=999&status=gone")
    expect(page.get_by_label("Status: filter")).to_have_value("gone")
    expect(page.get_by_role("button", name="Export CSV")).to_be_disabled()
    page.get_by_label("Status: filter").select_option("feasible")
    expect(ids(page)).to_have_text(["hard/open"])
