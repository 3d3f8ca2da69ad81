"""A network that scores items, and its cross-entropy on pairs."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy.special import expit

# One matrix a layer, whose last row is the bias.
Weights = list[np.ndarray]


def initial_weights(layers: Sequence[int], random: np.random.Generator) -> Weights:
    return [
        random.normal(0, 1 / np.sqrt(inputs + 1), (inputs + 1, outputs))
        for inputs, outputs in pairwise(layers)
    ]


def _activations(weights: Weights, features: np.ndarray) -> list[np.ndarray]:
    """The input of each layer, and then the scores. Hidden layers are tanh."""
    activations = [features]
    for depth, layer in enumerate(weights, 1):
        total = activations[-1] @ layer[:-1] + layer[-1]
        activations.append(total if depth == len(weights) else np.tanh(total))
    return activations


def score(weights: Weights, features: np.ndarray) -> np.ndarray:
    return _activations(weights, features)[-1][:, 0]


def loss(weights: Weights, features: np.ndarray, pairs: np.ndarray) -> float:
    """The mean cross-entropy of the pairs, each a row (better, worse)."""
    scores = score(weights, features)
    return float(np.logaddexp(0, scores[pairs[:, 1]] - scores[pairs[:, 0]]).mean())


def gradient(weights: Weights, features: np.ndarray, pairs: np.ndarray) -> Weights:
    """The gradient of `loss`. Pairs are summed by item first, so one backward pass serves all."""
    *inputs, scores = _activations(weights, features)
    better, worse = pairs.T
    pull = expit(scores[worse, 0] - scores[better, 0]) / len(pairs)
    size = features.shape[0]
    error = (np.bincount(worse, pull, size) - np.bincount(better, pull, size))[:, None]
    slopes = []
    for depth in reversed(range(len(weights))):
        slopes.append(np.vstack([inputs[depth].T @ error, error.sum(axis=0)]))
        if depth:
            error = error @ weights[depth][:-1].T * (1 - inputs[depth] ** 2)
    return slopes[::-1]
