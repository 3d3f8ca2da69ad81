"""A named matrix as an ordering problem: rankings by name in, a card out. No search."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np

from rplib.cards.ordering import Linearity, OrderingCard, Precision
from rplib.cards.phrases import significant
from rplib.data import Data, Matrix, Pairs
from rplib.data.names import positions
from rplib.errors import InputError
from rplib.limits import MAX_MATRIX_ITEMS, check_matrix_size
from rplib.maths.budget import Budget
from rplib.maths.ordering.problem import Problem, ranked
from rplib.maths.ordering.search import MOST_SMALL, is_sparse
from rplib.methods.registration import get
from rplib.methods.running.call import Call

OF_ONE_RANKING = ("significance", "fragility", "influence")
FROM_RANKING = ("items", "unranked", "ranking", "status", "objective", "precision", "linearity")


class Instance:
    """The problem is sparse if no matrix could hold its items, and otherwise dense.

    Where one ranking is enough (`is_quick`), sparse counts stay sparse. Their card is the same.
    """

    def __init__(self, method: str, matrix: Matrix, is_quick: bool = False) -> None:
        if (objective := get(method).objective) is None:
            raise InputError(f"the method {method} has no objective")
        self.method, size = method, len(matrix.items)
        if objective.sparse_problem and (
            size > MAX_MATRIX_ITEMS or (is_quick and _may_be_sparse(matrix))
        ):
            pairs = matrix.pairs()
            kept = np.flatnonzero(np.bincount(np.append(pairs.above, pairs.below), minlength=size))
            pairs = pairs.among(kept) if len(kept) < size else pairs
            if len(kept) > MAX_MATRIX_ITEMS or (is_quick and _are_sparse_counts(pairs)):
                self.problem: Problem = objective.sparse_problem(pairs, matrix.decimals)
            else:
                self.problem = objective.problem(pairs.dense(), matrix.decimals)
        else:
            check_matrix_size(size)
            kept = ranked(values := matrix.values)
            values = values[kept].take(kept, 1) if len(kept) < size else values
            self.problem = objective.problem(np.ascontiguousarray(values), matrix.decimals)
        self.items: list[str] = list(matrix.items)
        self.unranked: list[str] = []
        if len(kept) < size:
            names = np.array(matrix.items, object)
            self.items, self.unranked = names[kept].tolist(), np.delete(names, kept).tolist()

    @property
    def is_sparse(self) -> bool:
        return self.problem.cells is not None

    @classmethod
    def of(cls, method: str, data: Data, options: Mapping[str, Any] | None = None) -> "Instance":
        """The instance that the method solves on any data, under its options."""
        chosen = get(method)
        matrix = Call.of(chosen, data, chosen.changed_options(options or {})).taken
        assert isinstance(matrix, Matrix)
        return cls(method, matrix)

    def order(self, ranking: Sequence[str]) -> np.ndarray:
        """Indices into `items`. The ranking must name each once; unranked items are passed over."""
        left_out = set(self.unranked)
        names = [name for name in ranking if name not in left_out]
        order = np.array(positions(names, self.items), np.int64)
        times = np.bincount(order, minlength=len(self.items))
        for fault, wrong in (("repeats", times > 1), ("is missing", times == 0)):
            if wrong.any():
                raise InputError(f"the ranking {fault} the item {self.items[wrong.argmax()]!r}")
        return order

    def objective(self, ranking: Sequence[str]) -> int | float:
        return self.problem.objective_of(self.order(ranking))

    def card(
        self, order: np.ndarray, bound: int | float | None, solver: str | None = None
    ) -> OrderingCard:
        """The card of a ranking and a bound on the objective, which a proved one does not need."""
        problem = self.problem
        cost = problem.cost(order)
        objective = problem.objective_of(order, cost)
        bound = objective if bound is None else bound
        return OrderingCard(
            method=self.method,
            items=self.items,
            unranked=self.unranked,
            ranking=[self.items[index] for index in order.tolist()],
            status="optimal" if objective == bound else "feasible",
            objective=objective,
            bound=bound,
            solver=solver,
            precision=Precision(decimals=problem.decimals, rounded=problem.rounded),
            total=problem.total,
            linearity=Linearity(
                value=_share(problem.linearity(cost)),
                classic=_share(problem.classic_linearity(cost)),
            ),
        )

    def with_ranking(self, card: OrderingCard, ranking: Sequence[str]) -> OrderingCard:
        """An unproved card with another ranking. It is optimal if that reaches the bound."""
        bare = self.card(self.order(ranking), card.bound)
        outdated: dict[str, Any] = dict.fromkeys(
            OF_ONE_RANKING if bare.ranking != card.ranking else ()
        )
        return replace(card, **outdated | {key: getattr(bare, key) for key in FROM_RANKING})

    def export(self, path: Path, budget: Budget) -> None:
        """Write the textbook integer programme, with the method's own objective."""
        from rplib.maths.model_files import write_model

        check_matrix_size(len(self.items))
        if get(self.method).maximises:
            write_model(self.problem.values, path, budget=budget)
        else:
            write_model(self.problem.summed, path, maximise=False, budget=budget)


def _may_be_sparse(matrix: Matrix) -> bool:
    size, entries = len(matrix.items), matrix.entries
    if size <= MOST_SMALL:
        return False
    return isinstance(entries, Pairs) or is_sparse(size, int(np.count_nonzero(entries)))


def _are_sparse_counts(pairs: Pairs) -> bool:
    size, _, _, amounts = pairs
    is_large = size > MOST_SMALL and is_sparse(size, len(amounts))
    return is_large and bool((amounts == np.rint(amounts)).all() and amounts.max() < 2**30)


def _share(value: float | None) -> float | None:
    """Rounded, but never up to the 1 that means perfect agreement."""
    return value if value is None or significant(value) == 1 else significant(value)
