import tracemalloc

import numpy as np
import pytest

from rplib.errors import InputError
from rplib.maths.budget import Budget
from rplib.maths.ranknet import inputs
from rplib.maths.ranknet.experiment import experiment


def trained(data, **sizes):
    usual = {"hidden_units": 16, "hidden_layers": 1, "epochs": 2, "most_pairs": 20_000}
    return experiment(*data, 0, Budget.of(600), learning_rate=0.01, **usual | sizes)


def sparse_queries(rows, columns):
    random = np.random.default_rng(0)
    features, relevance = np.zeros((rows, columns)), random.integers(3, size=rows)
    features[np.arange(rows), random.integers(columns, size=rows)] = 1
    features[:, 0], features[::7, 1] = relevance, np.nan
    return features, relevance, np.arange(rows) // 20


def test_sparse_and_dense_features_train_alike(monkeypatch):
    data, sizes = sparse_queries(300, 60), {"hidden_units": 4, "hidden_layers": 2, "epochs": 12}
    thin = trained(data, **sizes)
    monkeypatch.setattr(inputs, "SPARSE_SHARE", 0)
    monkeypatch.setattr(inputs, "CELLS_AT_ONCE", 500)
    dense = trained(data, **sizes)
    assert (thin.layers, thin.fit.curve[-1][0]) == ([60, 4, 4, 1], 12)
    assert thin.scores == pytest.approx(dense.scores, abs=1e-6)


def test_sparse_features_are_never_copied_whole():
    data = sparse_queries(5000, 2000)
    tracemalloc.start()
    trained(data)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < data[0].nbytes / 3
    with pytest.raises(InputError, match="memory limit"):
        trained(data, hidden_units=10**6)
