"""Features as the network takes them, standardised without a second copy of the whole table."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from scipy import sparse
from scipy.sparse.linalg import aslinearoperator

CELLS_AT_ONCE = 2**19
SPARSE_SHARE = 0.1


class Standardised:
    """Scaled by the training rows alone. Blanks, and columns that are constant there, become 0."""

    def __init__(self, features: np.ndarray, training_rows: np.ndarray) -> None:
        self._features, width = features, features.shape[1]
        self._mean, self._spread = np.empty(width), np.empty(width)
        for columns in _slices(width, len(training_rows)):
            seen = np.ma.masked_invalid(features[training_rows, columns])
            varies = (seen.max(axis=0) > seen.min(axis=0)).filled(False)
            self._spread[columns] = np.where(varies, seen.std(axis=0).filled(0), np.inf)
            self._mean[columns] = seen.mean(axis=0).filled(0)
        self._filled = int(np.count_nonzero(features))
        self._sparse = self._filled < SPARSE_SHARE * features.size

    @property
    def most_bytes(self) -> int:
        """What the rows for training and validation can take."""
        return 24 * self._filled if self._sparse else self._features.nbytes * 4 // 5

    def rows(self, chosen: np.ndarray) -> Any:
        """An array, or for sparse features an operator that multiplies as that array would."""
        parts = _slices(len(chosen), len(self._mean))
        if not self._sparse:
            dense = np.empty((len(chosen), len(self._mean)))
            for part in parts:
                dense[part] = (self._without_blanks(chosen[part]) - self._mean) / self._spread
            return dense
        # Centring would fill the zeros, so the means are taken off after multiplying.
        scaled = [
            sparse.csr_array(self._without_blanks(chosen[part]) / self._spread) for part in parts
        ]
        means = aslinearoperator((self._mean / self._spread)[None])
        ones = aslinearoperator(np.ones((len(chosen), 1)))
        return aslinearoperator(sparse.vstack(scaled, "csr")) - ones @ means

    def batches(self) -> Iterator[Any]:
        """All the rows, a few at a time."""
        everything = np.arange(len(self._features))
        return (self.rows(everything[part]) for part in _slices(*self._features.shape))

    def _without_blanks(self, chosen: np.ndarray) -> np.ndarray:
        values = self._features[chosen]
        return np.where(np.isnan(values), self._mean, values)


def _slices(length: int, cells_each: int) -> Iterator[slice]:
    step = 1 + CELLS_AT_ONCE // cells_each
    return (slice(start, start + step) for start in range(0, length, step))
