"""What a reader must be told when the evidence does not determine a fit."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from rplib.wording import listed

if TYPE_CHECKING:
    from rplib.maths.ratings.wins import Wins

NO_HOME_ADVANTAGE = (
    "These games cannot tell a home advantage from the strength of the teams, so it is set to 0."
)


def no_finite_estimate(items: Sequence[str], wins: "Wins", penalty: float) -> str:
    cause = "some items never lose to the rest of their group"
    if unbeaten := [items[k] for k in wins.unbeaten().tolist()]:
        cause = f"{listed(unbeaten)} never lost"
    elif wins.venue is not None:
        cause += ", or no result speaks against an endless advantage for one venue"
    whose = ", so an unbeaten item stands high however little it played" if unbeaten else ""
    return (
        f"No finite estimate exists, since {cause}. So a penalty was applied: {penalty:g} of a win "
        "for each side, shared out among the pairs that met. The widest gaps between ratings come "
        f"from that penalty and not from the evidence{whose}."
    )
