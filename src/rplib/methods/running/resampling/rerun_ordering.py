"""LOP or Hillside on one resample after another."""

import numpy as np

from rplib.cards import Card
from rplib.data import Data, Matrix
from rplib.data.names import positions
from rplib.maths.budget import Budget
from rplib.maths.ordering.optimum import minimise
from rplib.maths.ordering.problem import ranked
from rplib.maths.resampling.shuffle_ties import shuffle_ties
from rplib.methods.ordering.instance import PROBLEMS
from rplib.methods.running.call import Call


class OrderingReruns:
    """`work` is the solver's so far. A search that reaches `most_work` gives its best ranking."""

    def __init__(self, call: Call, card: Card, budget: Budget, most_work: float) -> None:
        self._problem, self._budget, self._most_work = PROBLEMS[card.method], budget, most_work
        self._items = np.array(positions(card.items, call.taken.items))
        self._ranks: list[np.ndarray] = []
        self._proved: list[bool] = []
        self.work = 0

    def add(self, matrix: Data, random: np.random.Generator) -> None:
        assert isinstance(matrix, Matrix)
        shuffled = random.permutation(len(self._items))  # So that input order cannot matter.
        values = matrix.values[self._items[shuffled]].take(self._items[shuffled], 1)
        net, order = np.zeros(values.shape, np.int64), np.arange(len(values))
        is_proved, kept = True, ranked(values)
        if len(kept):
            problem = self._problem(values[kept].take(kept, 1), matrix.decimals)
            net[np.ix_(kept, kept)] = problem.net
            best = minimise(net, self._budget, most_work=self._most_work)
            order, is_proved = best.order, best.proved and not problem.error
            self.work += best.work
        self._ranks.append(shuffled[shuffle_ties(net, order, random)].argsort() + 1)
        self._proved.append(is_proved)

    def unproved(self, count: int) -> int:
        return self._proved[:count].count(False)

    def ranks(self, count: int, random: np.random.Generator) -> np.ndarray:
        return np.array(self._ranks[:count])

    def ratings(self, count: int) -> None:
        return None
