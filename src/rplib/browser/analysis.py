"""One request of the page, from its files to its last card."""

import math
import shlex
import time
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass, field, replace

from rplib.api.driver import Driver
from rplib.browser import forms
from rplib.browser.choices import Choices
from rplib.browser.limits import check_searchable
from rplib.browser.source import RequestInput
from rplib.cards import Card, card_text
from rplib.cards.rank_table import rank_table
from rplib.data import Data, Matrix
from rplib.files import csv_text
from rplib.methods import Result
from rplib.methods.running.call import Call, through_recipe
from rplib.methods.settings import Progress
from rplib.readers.opening import blaming
from rplib.site.dataset_pages.card_body import card_body
from rplib.site.rendering.urls import download_name

SECONDS_BETWEEN_REPORTS = 0.2
# The time limit of the command that is offered to finish the work, in seconds.
LEAST_TO_FINISH, TIMES_LONGER = 600, 10


@dataclass
class Request:
    """`fields` are those of the page's form of options. `send(kind, **values)` tells the page."""

    source: RequestInput
    fields: dict[str, str]
    send: Callable[..., None]
    _kind: str = field(default="", init=False)
    _noun: str | None = field(default=None, init=False)
    _matrix: Matrix | None = field(default=None, init=False)
    _shown: Card | None = field(default=None, init=False)
    _reported: tuple[str, float] = field(default=("", 0.0), init=False)

    def read(self) -> Data:
        """Reads the data. Choices that were made for another kind of data are reset."""
        data = self.source.read()
        self._kind, self._noun = data.kind, data.item_noun
        if self.fields.get("kind") != data.kind:
            asked = self.fields.get("method")
            suited = [method.name for method in forms.suited_methods(data)]
            kept = {name: text for name, text in self.fields.items() if name.startswith("run.")}
            kept |= {"method": asked} if asked in suited else {}
            self.fields = self.source.presets() | kept
        return data

    @property
    def choices(self) -> Choices:
        return Choices.of(self.fields, self._kind)

    def run(self) -> None:
        """Sends how the data was read, then progress and ever fuller cards, then how it ended."""
        data = self.read()
        form = forms.options_form(data, self.fields)
        self.send("read", notes=data.notes, doubts=data.doubts(), data_kind=data.kind, form=form)
        choices, started = self.choices, time.monotonic()
        with blaming(self.source.files[0]) if self.source.files else nullcontext():
            result = self._solve(data, choices)
        seconds = time.monotonic() - started
        # No step's share of the time ends before half of it has gone.
        was_hurried = result.interrupted or seconds > choices.settings().time_limit / 2
        unfinished = [
            work.name for work in result.card.unfinished() if was_hurried or not work.if_hurried
        ]
        # Intervals that cannot be had change the card, by a reason in `absent`. Else time ran out.
        if self._reported[0] == "resampling" and result.card == self._shown:
            unfinished += ["the intervals"] * (result.card.uncertainty is None)
        self._show(result.card, pending=False)
        self.send(
            "done",
            notes=result.notes,
            stopped=result.interrupted,
            unfinished=unfinished,
            seconds=seconds,
        )

    def command(self, with_more_time: bool = False) -> str:
        """The command line that does the same analysis, or "" if there is none."""
        choices = self.choices
        if with_more_time:
            limit = max(LEAST_TO_FINISH, TIMES_LONGER * choices.settings().time_limit)
            choices = replace(choices, run=choices.run | {"time_limit": math.ceil(limit)})
        if "recipe" in (presets := self.source.presets()):
            # The dataset's id stands for the matrix that its own recipe makes.
            own = Choices.of(presets, self._kind)
            is_own = (own.recipe, own.recipe_options) == (choices.recipe, choices.recipe_options)
            if not (is_own and "recipe" in self.fields) or self.source.typed.strip():
                return ""
            choices = replace(choices, recipe=None)
        return shlex.join(["rplib", "solve", *self.source.words(), *choices.words()])

    def _solve(self, data: Data, choices: Choices) -> Result:
        check_searchable(data, choices.method)
        settings = choices.settings()
        if choices.method.objective:
            made = through_recipe(data, choices.method, settings, settings.started())
            taken = Call.of(choices.method, made, choices.options).taken
            self._matrix = taken if isinstance(taken, Matrix) else None
        return Driver(settings).solve(data, [choices.method.name], self._report)[0]

    def _report(self, progress: Progress) -> None:
        if progress.card is not None and progress.card != self._shown:
            self._show(progress.card, pending=True)
        stage, _, detail = progress.text.partition(", ")
        last_stage, last_time = self._reported
        if stage != last_stage or time.monotonic() > last_time + SECONDS_BETWEEN_REPORTS:
            self._reported = stage, time.monotonic()
            self.send("progress", stage=stage.capitalize(), detail=detail)

    def _show(self, card: Card, pending: bool) -> None:
        self._shown = card
        body = card_body(card, self._matrix, self.source.name, pending=pending, noun=self._noun)
        header, rows = rank_table(card)
        self.send(
            "card",
            html=body.html,
            documents=body.documents,
            name=download_name(self.source.name, card.method),
            card=card_text(card),
            csv=csv_text([header, *rows]),
            command=self.command(with_more_time=True),
        )
