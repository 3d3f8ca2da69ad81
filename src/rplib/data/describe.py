"""How much there is of some data."""

from collections.abc import Iterable

from rplib.data.kinds import Ballots, Data, Features, Games, Queries
from rplib.wording import plural


def sizes(data: Data) -> dict[str, int]:
    """Counts by singular noun, the items first."""
    match data:
        case Games():
            games, draws = len(data.sides), data.drawn.sum()
            if data.counts is not None:
                games, draws = data.counts.sum(), data.counts[data.drawn].sum()
            return {"item": len(data.items), "game": int(games), "draw": int(draws)}
        case Features():
            return {"item": len(data.items), "column": len(data.columns)}
        case Ballots():
            return {"item": len(data.items), "voter": int(data.voters.sum())}
        case Queries():
            return {"item": len(data.items), "feature": len(data.columns)}
    return {"item": len(data.items)}


def describe(data: Data) -> str:
    return ", ".join(plural(count, noun) for noun, count in sizes(data).items() if count)


def coverage(table: Features, columns: Iterable[str] = ()) -> tuple[dict[str, int], int]:
    """In how many of the chosen columns each item has a value, and how many are chosen.

    `columns` replaces those that the table itself has directions for.
    """
    chosen = [table.columns.index(column) for column in list(columns) or table.better]
    values = table.values[:, chosen]
    filled = (values == values).sum(axis=1)
    return dict(zip(table.items, filled.tolist(), strict=True)), len(chosen)
