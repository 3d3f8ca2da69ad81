"""Run one method on one dataset."""

from dataclasses import replace
from functools import cache, partial
from importlib import import_module

from rplib.cards import Card
from rplib.cards.measure import measures_of
from rplib.data import Data
from rplib.errors import InputError
from rplib.methods.registration import Method, get
from rplib.methods.result import Result
from rplib.methods.settings import Settings


def run(
    name: str, data: Data, settings: Settings | None = None, dataset: str | None = None
) -> Result:
    """The result of the method `name` on `data`; `dataset` is the id to put on its card."""
    from rplib.cards.analysis import Analysis
    from rplib.methods.running.call import Call
    from rplib.methods.running.evidence import evidence_of, matrix_or_none
    from rplib.methods.running.rating_card import rating_card

    method, settings = get(name), settings or Settings()
    options = method.changed_options(settings.options)
    _check_suits(method, settings)
    prepare(method)
    budget = settings.started()
    call = Call.of(method, data, options)
    answer = call(call.taken, replace(settings, budget=budget))
    if not isinstance(answer, Result):
        answer = Result(rating_card(method, call.taken, answer))
    card: Card = replace(
        answer.card,
        dataset=dataset,
        method=name,
        options=options or None,
        evidence=evidence_of(call.taken),
    )
    matrix = cache(partial(matrix_or_none, call.taken))
    with budget.ended_by_ctrl_c():
        for declared in measures_of(type(card)):
            if declared.compute and not settings.optimum_only:
                analysis = Analysis(card, matrix, budget, answer.solution)
                card = replace(card, **{declared.key: declared.compute(analysis)})
    return Result(
        card,
        answer.rankings,
        answer.interrupted or budget.interrupt.is_set(),
        notes=call.taken.notes,
        data=data,
        settings=replace(settings, on_progress=None, budget=None),
    )


def prepare(method: Method) -> None:
    """Loads the solver where it is needed, so that no clock runs while it compiles."""
    if method.family == "ordering":
        import_module("rplib.methods.ordering.solve_ordering")


def _check_suits(method: Method, settings: Settings) -> None:
    """A setting that the run would ignore is refused, since the caller expects an effect."""
    if not (settings.time_limit >= 0 and settings.memory_gb > 0):
        raise InputError("the time limit and the memory limit must be positive numbers")
    for_searches = {
        "optimum_only": settings.optimum_only,
        "solver": settings.solver,
        "within": settings.within is not None,
        "certificate": settings.certificate,
        "jobs": settings.jobs != 1,
    }
    for name, is_given in for_searches.items():
        if is_given and method.family != "ordering":
            raise InputError(f"the option {name} is for lop and hillside, not {method.name}")
    if settings.optimum_only and (settings.resamples or settings.within is not None):
        raise InputError("optimum_only skips what resamples and within ask for; give one of them")
