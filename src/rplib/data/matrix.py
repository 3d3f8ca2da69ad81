"""A dominance matrix, stored densely or sparsely."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self

from rplib.data.arrays import WHOLE_NUMBERS, as_cells, check_positions, checked, labelled_rows, np
from rplib.data.base import Data, HowToRead, ReadTable, all_items, stated
from rplib.data.names import positions
from rplib.data.pairs import Pairs
from rplib.errors import InputError
from rplib.files import csv_text
from rplib.limits import MAX_MATRIX_ITEMS

if TYPE_CHECKING:
    from rplib.data.imagined import Peers


class Derivation(NamedTuple):
    """The data that a recipe made a matrix of, so that it can be resampled."""

    data: Data
    recipe: str
    options: dict[str, Any]


@dataclass(frozen=True, eq=False, init=False)
class Matrix(Data):
    """`values[i, j]` is the evidence that item i belongs above item j.

    Give it a square array, `Pairs` or a SciPy sparse matrix. The last two stay sparse until
    `values` is read, so code that must scale reads `pairs()`. `counts` says that the entries count
    games or votes, which makes the matrix a sample.
    """

    kind: ClassVar[str] = "matrix"
    usual_unit: ClassVar[str] = "comparison"
    why_no_sample: ClassVar[str] = (
        "this matrix is not declared to count games or votes, so it is not a sample"
    )

    entries: np.ndarray | Pairs
    decimals: int | None = None
    counts: bool = False
    derivation: Derivation | None = None

    def __init__(
        self,
        items: Sequence[str],
        entries: Any = None,
        decimals: int | None = None,
        counts: bool = False,
        derivation: Derivation | None = None,
        *,
        values: Any = None,
        notes: tuple[str, ...] = (),
        format: str | None = None,
        item_noun: str | None = None,
        clusters: Mapping[str, Any] | None = None,
    ) -> None:
        if clusters:
            raise InputError("a matrix has only totals, so it has no rows to cluster")
        super().__init__(tuple(items), notes=notes, format=format, item_noun=item_noun)
        entries = _checked(entries if values is None else values, self.items)
        self._set(entries=entries, decimals=decimals, counts=counts, derivation=derivation)

    @property
    def values(self) -> np.ndarray:
        """The dense array, which is the storage from then on.

        Raises:
            InputError: A sparse matrix has too many items for one.
        """
        if isinstance(self.entries, Pairs):
            self._set(entries=self.entries.dense())
        return self.entries  # type: ignore[return-value]

    def cells(self) -> Pairs:
        """The entries that are not 0, the diagonal's too, sorted by row."""
        if not isinstance(self.entries, Pairs):
            return Pairs.of_dense(self.entries)
        self._set(entries=(cells := self.entries.summed()))
        return cells

    def pairs(self) -> Pairs:
        cells = self.cells()
        return cells.where(cells.above != cells.below)

    @property
    def has_matrix(self) -> bool:
        return True

    def matrix(self) -> Matrix:
        return self

    @property
    def root(self) -> Data:
        return self.derivation.data.root if self.derivation and not self.counts else self

    def links(self) -> tuple[np.ndarray, np.ndarray]:
        if not isinstance(entries := self.entries, Pairs) or entries.amounts.min(initial=0) < 0:
            return self.pairs()[1:3]
        return entries.where((entries.amounts > 0) & (entries.above != entries.below))[1:3]

    def keeping(self, positions: np.ndarray) -> Self:
        entries = self.entries
        kept = (
            entries.among(positions)
            if isinstance(entries, Pairs)
            else entries[positions].take(positions, 1)
        )
        items = self._names(positions)
        return self._changed(items=items, entries=kept, derivation=None)

    def first_in_words(self) -> str:
        above, below, amount = self.first_entry()
        return f"{amount:.10g} for {self.items[above]} above {self.items[below]}" if amount else ""

    def first_entry(self) -> tuple[int, int, float]:
        """The row, column and value of the first nonzero entry off the diagonal, or zeros."""
        if isinstance(self.entries, Pairs):
            _, above, below, amounts = self.pairs()
            return (int(above[0]), int(below[0]), amounts[0]) if len(amounts) else (0, 0, 0)
        for row, values in enumerate(self.entries):
            for column in np.flatnonzero(values)[:2].tolist():
                if column != row:
                    return row, column, values[column]
        return 0, 0, 0

    def evidence(self, recipe_options: Mapping[str, Any]) -> dict[str, Any]:
        return super().evidence(recipe_options) | {"kind": "counts" if self.counts else "matrix"}

    @property
    def unit(self) -> str | None:
        return self.usual_unit if self.counts else None

    def appearances(self) -> np.ndarray | None:
        if not self.counts:
            return None
        size, above, below, amounts = self.pairs()
        return np.bincount(above, amounts, size) + np.bincount(below, amounts, size)

    def pooled(self, reads_order: bool, reads_points: bool) -> tuple[Self, None]:
        return self._changed(entries=self.pairs()), None

    def unit_counts(self) -> np.ndarray:
        return self.pairs().amounts

    def with_counts(self, counts: np.ndarray) -> Self:
        return self._changed(entries=self.pairs()._replace(amounts=counts.astype(float)))

    def with_imagined(self, peers: Peers, random: np.random.Generator) -> Self:
        real = self.entries if isinstance(self.entries, Pairs) else self.pairs()
        above, below = peers.games(random).T
        both = zip(real[1:], (above, below, np.ones(len(above))), strict=True)
        return self._changed(entries=Pairs(real.size, *map(np.concatenate, both)))

    def table(self) -> Iterator[list]:
        if len(self.items) > MAX_MATRIX_ITEMS:
            yield from self._edges()
        else:
            yield ["item", *self.items]
            yield from labelled_rows(self.items, self.values)

    def _edges(self) -> Iterator[list]:
        """The matrix as an edge list, with first a loop for each item to keep their order."""
        yield ["source", "target", "weight"]
        cells, pairs = self.cells(), self.pairs()
        loops = cells.where(cells.above == cells.below)
        diagonal = as_cells(np.bincount(loops.above, loops.amounts, cells.size))
        yield from ([item, item, entry] for item, entry in zip(self.items, diagonal, strict=True))
        rows = zip(pairs.above.tolist(), pairs.below.tolist(), as_cells(pairs.amounts), strict=True)
        yield from ([self.items[above], self.items[below], entry] for above, below, entry in rows)

    def row_meaning(self) -> str:
        if len(self.items) > MAX_MATRIX_ITEMS:
            return "Each row is evidence that its source belongs above its target."
        return "Each entry is the evidence that its row belongs above its column."

    def content(self) -> bytes:
        order = sorted(range(len(self.items)), key=self.items.__getitem__)
        cells = np.array(self.cells().among(order).summed()[1:], dtype=float)
        return repr(sorted(self.items)).encode() + cells.tobytes()

    def reading(self) -> HowToRead:
        if len(self.items) > MAX_MATRIX_ITEMS:
            return "edges", stated(decimals=self.decimals, counts=self.counts)
        return "labelled-matrix", stated(decimals=self.decimals, counts=self.counts or None)

    def standard_form(self) -> tuple[str, str, dict[str, Any]]:
        if len(self.cells().amounts) >= len(self.items) ** 2 / 10 - 1_000:
            return super().standard_form()
        return csv_text(self._edges()), "edges", stated(decimals=self.decimals, counts=self.counts)

    def header(self) -> dict[str, Any]:
        as_edges = {"format": "edges"} if len(self.items) > MAX_MATRIX_ITEMS else {}
        return {"decimals": self.decimals, "counts": self.counts, **as_edges}

    @classmethod
    def from_stored(cls, read: ReadTable, header: Mapping[str, Any]) -> Data:
        options = {"decimals": header["decimals"], "counts": header.get("counts")}
        return read(header.get("format", "labelled-matrix"), options)

    @classmethod
    def joined(cls, parts: Sequence[Matrix]) -> Data:
        items, columns = all_items(parts), []
        for part in parts:
            at, cells = np.array(positions(part.items, items)), part.cells()
            columns.append((at[cells.above], at[cells.below], cells.amounts))
        return replace(
            parts[0],
            items=items,
            entries=Pairs(len(items), *map(np.concatenate, zip(*columns, strict=True))),
            counts=all(part.counts for part in parts),
            notes=("The entries were added up by name.",),
        )


def _checked(entries: Any, items: tuple[str, ...]) -> np.ndarray | Pairs:
    """Finite entries, one row and one column an item. NaN on a dense diagonal becomes 0."""
    size = len(items)
    if hasattr(entries, "tocoo"):
        if entries.shape != (size, size):
            raise InputError(f"the matrix has the shape {entries.shape} for {size:,} items")
        sparse = entries.tocoo()
        entries = Pairs(size, sparse.row, sparse.col, sparse.data)
    if isinstance(entries, Pairs):
        if entries.size != size:
            raise InputError(f"the pairs are among {entries.size:,} items, not {size:,}")
        amounts = checked(entries.amounts, "the amounts", (None,)).astype(float, copy=False)
        ends = [checked(end, "the pairs", amounts.shape, WHOLE_NUMBERS) for end in entries[1:3]]
        for end in ends:
            check_positions(end, size, "the pairs")
        pairs = Pairs(size, ends[0], ends[1], amounts)
        if np.isfinite(amounts).all():
            return pairs
    else:
        values = checked(entries, f"a matrix of {size:,} items", (size, size))
        if np.isfinite(values).all():
            return values
        values = np.where(np.isnan(values) & np.eye(size, dtype=bool), 0, values)
        if np.isfinite(values).all():
            return values
        pairs = Pairs.of_dense(values)
    _, above, below, amounts = pairs.where(~np.isfinite(pairs.amounts))
    raise InputError(
        f"the entry in row {items[above[0]]!r}, column {items[below[0]]!r} is missing or "
        f"not a usable number ({amounts[0]})"
    )
