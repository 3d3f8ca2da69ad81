"""The card of a method that returns ratings or a ranking."""

from collections.abc import Collection, Mapping, Sequence
from typing import Any

import numpy as np

from rplib.cards import Card, RatingCard
from rplib.cards.phrases import significant
from rplib.data import Data
from rplib.errors import InputError
from rplib.maths.ratings.groups import groups_between
from rplib.maths.ratings.ranks import shared_ranks, without_noise
from rplib.methods.registration import Fit, Method
from rplib.methods.result import Result
from rplib.wording import listed


def card_of(method: Method, data: Data, answer: Any) -> Card:
    """The card of whatever the method's function returned for this data."""
    return answer.card if isinstance(answer, Result) else rating_card(method, data, answer)


def rating_card(method: Method, data: Data, answer: Any) -> RatingCard:
    """The card of a method's ratings. Items without evidence are left unranked."""
    fit = answer if isinstance(answer, Fit) else Fit(answer)
    ratings = as_ratings(method.name, data.items, fit.ratings)
    group, has_evidence = connections(data)
    shown = np.array(data.shown, dtype=int)
    ranked = shown[has_evidence[shown]]
    names = [data.items[k] for k in ranked.tolist()]
    ratings, group = ratings[ranked], group[ranked]
    if not np.isfinite(ratings).all():
        unrated = [names[k] for k in np.flatnonzero(~np.isfinite(ratings))]
        raise InputError(f"the method {method.name} gave no finite rating to {listed(unrated)}")

    groups: dict[int, list[str]] = {}
    for label, name in zip(group.tolist(), names, strict=True):
        groups.setdefault(label, []).append(name)
    position = {label: k for k, label in enumerate(groups)}
    block = np.array([position[label] if method.within_groups else 0 for label in group.tolist()])
    ranks = shared_ranks(ratings, block)
    values = map(significant, without_noise(ratings).tolist())
    return RatingCard(
        method=method.name,
        items=names,
        unranked=[data.items[k] for k in shown[~has_evidence[shown]]],
        ranking=np.array(names, object)[np.lexsort((ranks, block))].tolist(),
        ratings=dict(zip(names, values, strict=True)),
        ranks=dict(zip(names, ranks.tolist(), strict=True)),
        groups=list(groups.values()),
        within_groups=method.within_groups,
        home_advantage=None if fit.home_advantage is None else significant(fit.home_advantage),
        caveat=fit.caveat,
        **fit.measures,
    )


def as_ratings(method: str, items: Sequence[str], answer: Any) -> np.ndarray:
    """A method's answer as one number an item, NaN if absent. A ranking gives n - 1 down to 0."""
    expected = f"the method {method} must return one rating for each item, or a ranking of names"
    if hasattr(answer, "keys") and all(isinstance(key, str) for key in answer.keys()):  # noqa: SIM118
        answer = dict(answer)  # A labelled Series is not a Mapping.
    elif isinstance(answer, Collection) and all(isinstance(name, str) for name in answer):
        ranking = list(answer)
        answer = {name: below for below, name in enumerate(reversed(ranking))}
        if len(answer) < len(ranking):
            raise InputError(f"the method {method} returned a ranking that repeats an item")
    if isinstance(answer, Mapping):
        if unknown := sorted(map(str, set(answer) - set(items))):
            raise InputError(f"the method {method} returned unknown items: {listed(unknown)}")
        answer = [answer.get(name, np.nan) for name in items]
    try:
        ratings = np.asarray(answer, dtype=float)
    except (TypeError, ValueError) as error:
        raise InputError(expected) from error
    if ratings.shape != (len(items),):
        raise InputError(f"{expected}: there are {len(items)} items, but it gave {ratings.shape}")
    return ratings


def connections(data: Data, grouped: bool = True) -> tuple[np.ndarray, np.ndarray]:
    """Each item's connected group (0 unless `grouped`), and whether any evidence touches it."""
    size, (first, second) = len(data.items), data.links()
    group = groups_between(size, first, second) if grouped else np.zeros(size, np.intp)
    has_evidence = np.zeros(size, dtype=bool)
    has_evidence[first] = has_evidence[second] = True
    return group, has_evidence
