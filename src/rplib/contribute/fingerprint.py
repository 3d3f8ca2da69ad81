"""Telling that two datasets hold the same data."""

import hashlib

import numpy as np

from rplib.data import Data, Games, Matrix
from rplib.readers.writers import to_csv


def fingerprint(data: Data) -> str:
    """Equal for the same data, in whatever order its items or games are listed."""
    if isinstance(data, Matrix):
        order = sorted(range(len(data.items)), key=data.items.__getitem__)
        values = data.values[np.ix_(order, order)].astype(float) + 0.0
        content = repr(sorted(data.items)).encode() + values.tobytes()
    else:
        shown = isinstance(data, Games) and data.selected and {data.items[k] for k in data.selected}
        extra = sorted(shown or ()), getattr(data, "better", None), getattr(data, "target", None)
        content = repr((sorted(to_csv(data).split("\n")), extra)).encode()
    return hashlib.sha256(content).hexdigest()
