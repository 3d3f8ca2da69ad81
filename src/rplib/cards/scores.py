"""The part of a comparison of methods that needs the input, and so is stored on each card."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from rplib.cards.closeness import is_close
from rplib.cards.measure import Column, Facts, Objection, measure
from rplib.cards.part import Part, key
from rplib.cards.phrases import share_text
from rplib.wording import plural


class Heldout(Part):
    """Winners picked among later games, after fitting to the earlier ones."""

    games: int = key(minimum=1)
    correct: float = key(minimum=0)
    finished: bool

    @property
    def accuracy(self) -> float:
        return self.correct / self.games


class Scores(Part):
    """What the leaderboard needs."""

    kind: str = key("The kind of the dataset.")
    objective: float | None = key(
        "The ranking's LOP objective, a tied pair counting half each way.", optional=True
    )
    heldout: Heldout | None = None

    @property
    def is_finished(self) -> bool:
        return self.heldout is None or self.heldout.finished


def _facts(card: Any) -> Facts:
    if heldout := card.scores.heldout:
        yield (
            "Held-out accuracy",
            f"fitted to the earlier games alone, the method picks {share_text(heldout.accuracy)} "
            f"of the winners in {plural(heldout.games, 'later game')}",
        )


def _check(card: Any, witnesses: list[Any]) -> Iterator[Objection]:
    """The objective is left out, since the audit works it out from the ranking."""
    stated, *found = (c.scores and replace(c.scores, objective=None) for c in (card, *witnesses))
    if not any(is_close(stated, each) for each in found):
        is_cut_short = not found[0].is_finished
        if not is_cut_short or stated is None or stated.is_finished:
            yield Objection("scores", "the scores differ when solved again", is_cut_short)


SCORES = measure(
    "Scores",
    "What the leaderboard needs.",
    Column(
        "accuracy",
        "Held-out accuracy",
        "share",
        lambda scores: scores.heldout and scores.heldout.accuracy,
        meaning="The share of winners picked in the last fifth of the games.",
    ),
    facts=_facts,
    check=_check,
    optional=True,
    last=True,
)
