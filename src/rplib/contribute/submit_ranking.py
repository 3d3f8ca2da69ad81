"""A better ranking for a card that is not proved."""

import csv
import json
import re
import unicodedata
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from rplib import methods, recipes
from rplib.cards import OrderingCard
from rplib.cards.objective import beats
from rplib.data.names import clean_name, distinct_names, positions
from rplib.errors import InputError
from rplib.files import plain_cell
from rplib.library import DatasetSpec, Library
from rplib.methods.comparison.scores import ranking_objective
from rplib.methods.ordering.instance import Instance
from rplib.readers.opening import blaming, read_text
from rplib.store.cards import CardStore, Record, input_digest, provenance

_HEADERS = ("item", "name", "team", "ranking")


@dataclass(frozen=True)
class Verdict:
    """The submitted ranking's objective, the card before it, and the card after if it won."""

    objective: float
    before: OrderingCard
    after: OrderingCard | None


def submit_ranking(
    library: Library, spec: DatasetSpec, method: str, file: Path, author: str, algorithm: str
) -> Verdict:
    if methods.get(method).family != "ordering":
        raise InputError(f"{method} has no objective to beat; rankings are for lop and hillside")
    store, data = CardStore(library), library.load(spec)
    instance = Instance(method, recipes.to_matrix(data))
    with store.locked("cards"):
        card = store.read(spec.id, method)
        if not isinstance(card, OrderingCard) or card.provenance != provenance(spec, method):
            raise InputError(f"{spec.id} has no fresh {method} card; run `rplib build {spec.id}`")
        ranking = read_ranking(file, instance)
        objective = instance.objective(ranking)
        standing = [record["objective"] for record in store.current_records(spec, method)]
        if not all(beats(method, objective, other) for other in (card.objective, *standing)):
            return Verdict(objective, card, None)
        if beats(method, objective, card.bound):
            raise InputError(
                f"the ranking's objective {objective} passes the card's bound, so the card is "
                "wrong; please report this",
                store.path(spec.id, method),
            )
        better = instance.with_ranking(card, ranking)
        if card.scores:
            scores = replace(card.scores, objective=ranking_objective(better, data))
            better = replace(better, scores=scores)
        record: Record = {
            "objective": objective,
            "author": clean_name(author),
            "method": clean_name(algorithm),
            "date": datetime.now(UTC).date().isoformat(),
            "input": input_digest(spec),
            "ranking": ranking,
        }
        # The history first: a card that trails it is stale, so the next build makes up for a crash.
        store.add_record(spec.id, method, record)
        better = store.stamp(spec, method, better)
        store.write(better)
    return Verdict(objective, card, better)


def read_ranking(file: Path, instance: Instance) -> list[str]:
    """Every ranked item once, best first. Items without evidence may be listed, and are dropped."""
    known = [*instance.items, *instance.unranked]
    with blaming(file):
        names, lines = _names(read_text(file), set(known))
        ranking = distinct_names(names, lines)
        if "0" in ranking and "0" not in known and "1" in known:
            raise InputError("there is no item '0': items are numbered from 1")
        positions(ranking, known, lines)
        return [instance.items[index] for index in instance.order(ranking)]


def _names(text: str, known: set[str]) -> tuple[list[str], list[int] | None]:
    """One name a line; or names on a line between commas or spaces; or JSON, such as a card."""
    found = [(k, line.strip()) for k, line in enumerate(text.split("\n"), 1) if line.strip()]
    if found[0][1][0] in "[{" and found[0][1] not in known:
        return _json_names(text), None
    if found[0][1].casefold() in _HEADERS and found[0][1] not in known:
        del found[0]
    cells = [(k, name) for k, line in found for name in _split(line, known)]
    return [name for _, name in cells], [k for k, _ in cells]


def _split(line: str, known: set[str]) -> list[str]:
    if unicodedata.normalize("NFC", line) in known:
        return [line]
    if re.fullmatch(r"[\d\s]+", line):
        return line.split()
    delimiter = next((mark for mark in "\t;" if mark in line), ",")
    try:
        cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise InputError(f"not a list of names: {error}") from None
    return [plain_cell(cell) for cell in cells if cell.strip()]


def _json_names(text: str) -> list[str]:
    try:
        content = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise InputError(f"neither names nor JSON: {error}") from None
    names = content.get("ranking") if isinstance(content, dict) else content
    if not isinstance(names, list):
        raise InputError("the JSON must be a list of names, or a card with a `ranking`")
    return list(map(str, names))
