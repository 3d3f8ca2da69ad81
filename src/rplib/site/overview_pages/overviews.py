"""The pages that span many datasets: home, collections, catalogues and the rest."""

from dataclasses import dataclass, field
from functools import partial
from typing import Any

from rplib.library import Collection
from rplib.site.dataset_pages.entries import Contents, DatasetEntry
from rplib.site.overview_pages import catalogues
from rplib.site.overview_pages.benchmark_findings import benchmark_findings
from rplib.site.overview_pages.catalogues import write_tidy_tables
from rplib.site.overview_pages.election_findings import election_findings
from rplib.site.overview_pages.findings import findings_view
from rplib.site.overview_pages.hierarchy_findings import hierarchy_findings
from rplib.site.overview_pages.home import home_view
from rplib.site.overview_pages.leaderboard import leaderboard_view
from rplib.site.overview_pages.measure_charts import artificial_view, scatter
from rplib.site.overview_pages.records import records_view
from rplib.site.overview_pages.search_index import Found
from rplib.site.rendering import metadata
from rplib.site.rendering.output import Output
from rplib.site.rendering.renderer import Renderer
from rplib.site.rendering.urls import address_of, catalogue_of, page_of
from rplib.store.cards import CardStore

_PURPOSE = (
    "The Ranking Problem Library seeks each dataset's best ranking, counts the others that are "
    "just as good, and says what is proved."
)
_PAGES = {
    "datasets": ("Datasets", "The library's datasets, by the collection that they come from."),
    "leaderboard": ("Leaderboard", "Every method beside the baselines, with intervals and ties."),
    "findings": ("Findings", "What the cards show when they are taken together, field by field."),
    "records": (
        "Records and open instances",
        "An instance is open until this library proves an optimum for it. Anyone can improve one.",
    ),
    "artificial": (
        "Artificial datasets",
        "Plant a known structure, and see how each measure of rankability answers to it.",
    ),
}
_CATALOGUES = {
    "unprocessed": ("Unprocessed", "The raw files that the datasets are read from."),
    "processed": ("Processed", "Every dataset in the standard form that the methods read."),
}
_ALL_CATALOGUES = "Tables of the whole library, to sort, filter and download as CSV."
_TIDY_COLUMNS = "What each column of cards.csv and items.csv holds."


@dataclass
class Overviews:
    """`searchable` gathers the pages that the search index cannot find out for itself."""

    contents: Contents
    output: Output
    renderer: Renderer
    searchable: list[Found] = field(default_factory=list)

    def write(self, featured: str | None) -> None:
        contents = self.contents
        self._home(featured)
        self._page("datasets", collections=contents.collections)
        for collection, entries in contents.collections:
            self._collection(collection, entries)
        self._catalogues()
        self._leaderboard()
        findings, store = findings_view(contents, self.output), CardStore(contents.library)
        self._page(
            "findings",
            **findings,
            elections=election_findings(contents, store),
            benchmarks=benchmark_findings(contents, store),
            hierarchies=hierarchy_findings(contents),
        )
        self._page("records", **records_view(contents, self.output))
        self._page("artificial", **artificial_view(contents))

    def _page(self, name: str, **values: Any) -> None:
        title, description = _PAGES[name]
        values |= {"title": title, "description": description, "methods": self.contents.methods}
        values["subject"] = f"RPLIB: {title}"
        self.renderer.write(self.output, f"{name}/", f"{name}.html", **values)
        self.searchable.append(Found("Page", title, "", f"{name}/", body=description))

    def _home(self, featured: str | None) -> None:
        collections = [collection for collection, _ in self.contents.collections]
        self.renderer.write(
            self.output,
            "",
            "home.html",
            title="The Ranking Problem Library",
            description=_PURPOSE,
            structured=metadata.library_metadata(_PURPOSE, collections, self.renderer.site_url),
            collections=self.contents.collections,
            **home_view(self.contents, featured),
        )

    def _collection(self, collection: Collection, entries: list[DatasetEntry]) -> None:
        page = page_of(collection.id)
        self.output.write_json(f"{page}rows.json", catalogues.of_collection(self.contents, entries))
        self.renderer.write(
            self.output,
            page,
            "collection.html",
            title=collection.title,
            description=collection.description,
            structured=metadata.collection_metadata(collection, self.renderer.site_url),
            collection=collection,
            entries=entries,
            has_results=any("lop" in entry.cards for entry in entries),
            scatter=partial(scatter, entries),
            subject=collection.title,
            manifest=address_of(collection.manifest, self.contents.library),
        )

    def _catalogues(self) -> None:
        contents = self.contents
        about = _CATALOGUES | {m.name: (m.title, m.description) for m in contents.methods.values()}
        tabs = [(catalogue_of(name), title) for name, (title, _) in about.items()]
        tables = write_tidy_tables(contents, self.output)
        values: dict = {"title": "Catalogues", "description": _ALL_CATALOGUES, "catalogues": about}
        self.renderer.write(self.output, "catalog/", "catalogues.html", tables=tables, **values)
        values = {"title": "The columns of the tidy tables", "description": _TIDY_COLUMNS}
        self.renderer.write(self.output, "tables/", "tables.html", tables=tables, **values)
        self.searchable.append(Found("Page", "Catalogues", "", "catalog/", body=_ALL_CATALOGUES))
        for name, (title, description) in about.items():
            page = catalogue_of(name)
            if name in _CATALOGUES:
                rows = catalogues.processed if name == "processed" else catalogues.unprocessed
                table = rows(contents)
                self.searchable.append(Found("Page", title, "Catalogue", page, body=description))
            else:
                table = catalogues.of_method(contents, contents.methods[name])
            self.output.write_json(f"{page}rows.json", table)
            values = {"name": name, "title": title, "description": description, "tabs": tabs}
            self.renderer.write(self.output, page, "catalogue.html", **values)

    def _leaderboard(self) -> None:
        view = leaderboard_view(self.contents, self.output)
        self._page("leaderboard", **view)
        self.renderer.write(
            self.output,
            "leaderboard/datasets/",
            "leaderboard-datasets.html",
            title="The datasets behind the leaderboard",
            description="Each value on the leaderboard links to the list that it was taken on.",
            lists=view["lists"],
            library=self.contents.library,
        )
