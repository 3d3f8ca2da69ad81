"""The columns of the site's tables. A cell is its value, or [value, text] where those differ."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from rplib.methods.phrases import count_text, number_text, share_text
from rplib.site.rendering.wording import bytes_text, gap, measure_text, percent_text

Facts = Mapping[str, Any]


class Column(NamedTuple):
    """`type` is "text", "choice", "number" or "count". `key` names the column in URLs."""

    key: str
    label: str
    type: str
    cell: Callable[[Facts], Any]


def _column(key: str, label: str, type: str, text: Callable[[Any], str] | None = None) -> Column:
    def cell(facts: Facts) -> Any:
        value = facts.get(key)
        return value if value is None or text is None else [value, text(value)]

    return Column(key, label, type, cell)


def _percentage(
    key: str, label: str, share: Callable[[Facts], float | None], text: Callable[[float], str]
) -> Column:
    """Filtered and exported in percent, as it is shown."""

    def cell(facts: Facts) -> Any:
        value = share(facts)
        return None if value is None else [round(100 * value, 10), text(value)]

    return Column(key, f"{label} (%)", "number", cell)


def _share(key: str, label: str) -> Column:
    return _percentage(key, label, lambda facts: facts.get(key), share_text)


def _count(facts: Facts) -> Any:
    if "count" not in facts:
        return None
    text = count_text(facts["count"], facts["exact"]).replace("at least ", "≥ ")
    return [facts["count"], text.removeprefix("about ")]


def _counted(facts: Facts) -> str | None:
    return {True: "exactly", False: "in part"}.get(facts.get("exact", ""))


def _published(facts: Facts) -> Any:
    value = facts.get("published", {}).get("value")
    return None if value is None else [value, number_text(value)]


DATASET = Column("dataset", "Dataset", "text", lambda facts: [facts["id"], facts["title"]])
SOURCE = _column("collection", "Source", "choice")
KIND = _column("kind", "Kind", "choice")
RECIPE = _column("recipe", "Recipe", "choice")
SIZE = _column("size", "Items", "number", number_text)
CARDS = _column("card_count", "Cards", "number")
LICENCE = _column("licence", "Licence", "choice")
DATA = _column("data", "Data", "choice")

OBJECTIVE = _column("objective", "Objective", "number", number_text)
PUBLISHED = Column("published", "Published", "number", _published)
STATUS = _column("status", "Status", "choice")
COUNT = Column("count", "Optimal rankings", "count", _count)
COUNTED = Column("counted", "Counted", "choice", _counted)
LINEARITY = _share("linearity", "Linearity")
BETA = _column("beta", "Beta", "number", measure_text)

ORDERING = [OBJECTIVE, STATUS, COUNT, COUNTED, LINEARITY, BETA]
RATING = [
    _column("first", "Listed first", "text"),
    _column("groups", "Groups", "number"),
    _share("accuracy", "Held-out accuracy"),
]
LEARNING = [
    _column("ndcg", "NDCG@10", "number", "{:.3f}".format),
    _share("pairwise_accuracy", "Pairwise accuracy"),
]
OPEN = [
    _column("method", "Method", "choice"),
    SIZE,
    _column("objective", "Best known here", "number", number_text),
    PUBLISHED,
    _column("bound", "Bound", "number", number_text),
    _percentage("gap", "Gap", gap, percent_text),
    Column(
        "holder", "Holder", "text", lambda facts: facts.get("record", {}).get("author", "RPLIB")
    ),
]
RAW = [
    DATASET._replace(key="file", label="File"),
    SOURCE,
    _column("format", "Format", "choice"),
    _column("bytes", "Size (bytes)", "number", bytes_text),
    _column("datasets", "Datasets", "number"),
    LICENCE,
    DATA,
]
