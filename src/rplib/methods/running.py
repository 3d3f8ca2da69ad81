"""Run one method on one dataset."""

import inspect

from rplib.data import Data, Matrix
from rplib.errors import InputError
from rplib.methods.registration import Method, get
from rplib.methods.result import Result
from rplib.methods.settings import Settings

SCHEMA_VERSION = 1


def run(
    name: str, data: Data, settings: Settings | None = None, dataset: str | None = None
) -> Result:
    """The card of the method `name` on `data`; `dataset` is the id to put on it."""
    method = get(name)
    data = _as_taken(method, data)
    if "settings" in inspect.signature(method.function).parameters:
        answer = method.function(data, settings=settings or Settings())
    else:
        answer = method.function(data)
    if not isinstance(answer, Result):
        from rplib.methods.rating_card import rating_card

        answer = Result(rating_card(method, data, answer))
    header = {"schema_version": SCHEMA_VERSION, "dataset": dataset, "method": name}
    return Result(header | answer.card, answer.rankings, answer.interrupted)


def _as_taken(method: Method, data: Data) -> Data:
    if method.takes_directly(data.kind):
        return data
    if Matrix not in method.takes:
        wanted = " or ".join(taken.kind for taken in method.takes)
        raise InputError(f"the method {method.name} needs {wanted} data, not {data.kind} data")
    from rplib.recipes import to_matrix

    return to_matrix(data)
