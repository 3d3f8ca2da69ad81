"""What a rating method may say beside its ratings."""

from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Fit:
    """Ratings, in any form that a method may return them, with what else was fitted.

    Attributes:
        ratings: One number an item, or a mapping from names.
        home_advantage: What playing at home adds to a rating.
        in_points: The difference of two ratings is the expected difference of their scores.
        caveat: Sentences that a reader needs beside these ratings, for the card and its summary.
    """

    ratings: Any
    home_advantage: float | None = None
    in_points: bool = False
    caveat: str | None = None
