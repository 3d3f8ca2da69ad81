"""Run one method on one dataset."""

from dataclasses import replace
from functools import cache, partial
from importlib import import_module

from rplib.cards import Card
from rplib.data import Data
from rplib.methods.measures import Analysis, with_measures
from rplib.methods.registration import Method, get
from rplib.methods.result import Result
from rplib.methods.settings import Progress, Settings

# What the method, and then the measures, may take of the time left where resamples follow.
METHOD_SHARE = 0.8
MEASURES_SHARE = 0.5


def run(
    name: str, data: Data, settings: Settings | None = None, dataset: str | None = None
) -> Result:
    """The result of the method `name` on `data`; `dataset` is the id to put on its card."""
    from rplib.methods.running import evidence
    from rplib.methods.running.call import Call, through_recipe

    method, settings = get(name), settings or Settings()
    options = method.changed_options(settings.options)
    settings.check(method)
    prepare(method)
    budget = settings.started()
    data = through_recipe(data, method, settings, budget)
    call = Call.of(method, data, options)
    rests_on = evidence.evidence_of(call)
    resampled = settings.resamples_of(rests_on) and method.resampled

    def headed(card: Card) -> Card:
        return replace(
            card,
            dataset=dataset,
            method=name,
            options=options or None,
            evidence=rests_on,
            appearances=evidence.appearances_of(call.taken, card.items),
        )

    def report(state: Progress) -> None:
        settings.report(replace(state, card=state.card and headed(state.card)))

    own = budget.share(METHOD_SHARE) if resampled and method.search_options else budget
    heard = report if settings.on_progress else None
    answer = call(call.taken, replace(settings, budget=own, on_progress=heard))
    if not isinstance(answer, Result):
        from rplib.methods.running.rating_card import rating_card

        answer = Result(rating_card(method, call.taken, answer))
    card, ranks = headed(answer.card), None

    if not settings.optimum_only:
        from rplib.methods.running.bootstrap import bootstrap

        wins = cache(partial(evidence.wins_and_draws, call.taken))
        share = budget.share(MEASURES_SHARE) if resampled else budget
        with budget.ended_by_ctrl_c():
            card = with_measures(Analysis(card, call, settings, share, answer.solution, wins))
            if resampled and len(card.items) > 1 and "uncertainty" not in (card.absent or {}):
                settings.report(Progress("resampling", card=card))
                card, ranks = bootstrap(card, call, settings, budget)
    return Result(
        card,
        answer.rankings,
        answer.interrupted or budget.interrupt.is_set(),
        near_optimal_rankings=answer.near_optimal_rankings,
        resampled_ranks=ranks,
        notes=call.taken.notes,
        data=data,
        settings=replace(settings, on_progress=None, budget=None, recipe=None, recipe_options={}),
    )


def prepare(method: Method) -> None:
    """Imports the solver where it is needed, before any clock runs."""
    if method.objective:
        _import_solver()


@cache
def _import_solver() -> None:
    import_module("rplib.methods.ordering.solve_ordering")
    import_module("rplib.maths.margins.margins")
    import_module("rplib.maths.shuffle_ties")
