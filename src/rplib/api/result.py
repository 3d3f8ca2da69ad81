"""The result that Python callers get: a method's, with forecasts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from rplib import methods
from rplib.errors import InputError

if TYPE_CHECKING:
    from rplib.forecasts.history import History


class Result(methods.Result):
    __doc__ = methods.Result.__doc__

    @classmethod
    def of(cls, result: methods.Result) -> Result:
        public = cls(result.card)
        vars(public).update(vars(result))
        return public

    def predict(
        self, first: str | None = None, second: str | None = None, neutral: bool = False
    ) -> Any:
        """The `Forecast` of one game or, with no names, a list for the rows without a score.

        Args:
            first, second: The two sides. With the option `home`, the first is at home.
            neutral: Neither is at home.

        Raises:
            InputError: A name is unknown, or the result was not just made from games or counts.
        """
        from rplib.forecasts.predict import predict, predict_fixtures

        if first is not None and second is not None:
            return predict(self, first, second, neutral)
        if (first, second, neutral) != (None, None, False):
            raise InputError("name both sides of a game, or neither for the fixtures")
        return predict_fixtures(self)

    def history(self, steps: int = 40) -> History:
        """Ratings and ranks over time, from a fit at each of at most `steps` dates.

        Raises:
            InputError: The games have no dates.
        """
        from rplib.forecasts.history import history

        return history(self, steps)
