"""How much there is of some data."""

from rplib.data.kinds import Ballots, Data, Features, Games, Queries
from rplib.wording import plural


def sizes(data: Data) -> dict[str, int]:
    """Counts by singular noun, the items first."""
    match data:
        case Games():
            draws = int((data.scores[:, 0] == data.scores[:, 1]).sum())
            return {"item": len(data.items), "game": len(data.sides), "draw": draws}
        case Features():
            return {"item": len(data.items), "column": len(data.columns)}
        case Ballots():
            return {"item": len(data.items), "voter": int(data.voters.sum())}
        case Queries():
            return {"item": len(data.items), "feature": len(data.columns)}
    return {"item": len(data.items)}


def describe(data: Data) -> str:
    return ", ".join(plural(count, noun) for noun, count in sizes(data).items() if count)
