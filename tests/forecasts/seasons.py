from dataclasses import replace

import numpy as np

from rplib import methods
from rplib.forecasts.card_scores import scores
from tests.methods.rating.helpers import league

BARE = methods.Settings(resamples=0, margins=False)


def season(size=8, count=200, seed=0, a_day=4):
    dates = np.datetime64("2024-01-01") + np.arange(count) // a_day
    return league(size, count, seed, dates=dates)


def solved(name, data, **options):
    return methods.run(name, data, replace(BARE, options=options))


def scored(dataset, data, names):
    cards = [methods.run(name, data, BARE, dataset).card for name in names]
    return [replace(card, scores=scores(card, data, BARE)) for card in cards]
