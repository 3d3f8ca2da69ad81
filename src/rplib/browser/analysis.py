"""One request of the page, from its files to its last card."""

import shlex
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from rplib import methods, recipes
from rplib.browser import forms
from rplib.browser.choices import Choices
from rplib.browser.limits import check_searchable
from rplib.browser.source import Source
from rplib.cards import Card, card_text
from rplib.cards.rank_table import rank_table
from rplib.data import Data, Matrix
from rplib.data.doubts import doubts
from rplib.files import csv_text
from rplib.methods.running.evidence import root_of
from rplib.methods.settings import Progress
from rplib.options import changed_options
from rplib.site.dataset_pages.card_body import card_body
from rplib.site.rendering.wording import opening

Send = Callable[..., None]


@dataclass
class Analysis:
    """`send(kind, **values)` tells the page. `fields` are those of its form of options."""

    source: Source
    fields: dict[str, Any]
    send: Send
    choices: Choices | None = field(default=None, init=False)
    _matrix: Matrix | None = field(default=None, init=False)
    _shown: Card | None = field(default=None, init=False)

    def run(self) -> None:
        """Sends how the data was read, then progress and ever fuller cards, then how it ended."""
        data = self.read()
        self.send(
            "read",
            notes=data.notes,
            doubts=doubts(data),
            data_kind=data.kind,
            form=forms.options_form(data, self.fields),
        )
        choices = self.choose(data)
        check_searchable(data, choices.method)
        settings = replace(choices.settings(), on_progress=self._report)
        if choices.method.family == "ordering":
            self._matrix = (
                recipes.apply(choices.recipe, data, **choices.recipe_options)
                if choices.recipe
                else recipes.to_matrix(data)
            )
        started = time.monotonic()
        result = methods.run(choices.method.name, data, settings)
        seconds = time.monotonic() - started
        self._show(result.card, pending=False)
        self.send(
            "done",
            notes=result.notes,
            stopped=result.interrupted,
            unfinished=_unfinished(result.card, choices),
            seconds=seconds,
            command=self.command(),
        )

    def read(self) -> Data:
        """The data before any recipe. The form's fields are dropped if they are of another kind."""
        loaded = self.source.read()
        data = root_of(loaded)
        if self.fields.get("kind") != data.kind:
            self.fields = self._first_fields(data, loaded)
        return data

    def choose(self, data: Data) -> Choices:
        self.choices = Choices.of(self.fields, data.kind)
        return self.choices

    def command(self) -> str:
        """What does the same on the command line, or "" if nothing does."""
        choices = self.choices or Choices(methods.get("lop"))
        if own := (self.source.dataset or {}).get("recipe"):
            chosen = choices.recipe or self.fields.get("recipe"), choices.recipe_options
            if self.choices and chosen != (own[0], _changed(*own)):
                return ""  # The id stands for the matrix that its own recipe makes.
            choices = replace(choices, recipe=None)
        return shlex.join(["rplib", "solve", *self.source.words(), *choices.words()])

    def _first_fields(self, data: Data, loaded: Data) -> dict[str, Any]:
        """The method that was asked for, if it suits, and what a dataset's manifest sets."""
        asked = methods.available().get(self.fields.get("method", ""))
        suits = asked and asked.suits(data.kind) and asked.family != "learning"
        fields = {"method": asked.name} if asked and suits else {}
        for name, options in (self.source.dataset or {}).get("options", {}).items():
            fields |= {f"method.{name}.{key}": value for key, value in options.items()}
        if data is not loaded and isinstance(loaded, Matrix) and loaded.derivation:
            _, fields["recipe"], options = loaded.derivation
            fields |= {f"recipe.{fields['recipe']}.{key}": value for key, value in options.items()}
        return fields

    def _report(self, progress: Progress) -> None:
        stage, _, detail = progress.text.partition(", ")
        self.send("progress", stage=opening(stage), detail=detail)
        if progress.card is not None and progress.card != self._shown:
            self._show(progress.card, pending=True)

    def _show(self, card: Card, pending: bool) -> None:
        self._shown = card
        body = card_body(card, self._matrix, self.source.name)
        header, rows = rank_table(card)
        self.send(
            "card",
            html=body.html,
            documents=body.documents,
            name=f"{self.source.name}-{card.method}".replace("/", "-"),
            card=card_text(card),
            csv=csv_text([header, *rows]),
        )


def _changed(recipe: str, options: dict[str, Any]) -> dict[str, Any]:
    return changed_options(recipes.get(recipe).options, options, recipe)


def _unfinished(card: Card, choices: Choices) -> list[str]:
    """The parts of the card that more time could add to."""
    values = card.values()
    if values.get("status") == "feasible":
        return ["the proof"]
    exact = {
        "optimal_set": "the count",
        "margins": "the margins",
        "near_optimal": "the near optima",
    }
    parts = [name for key, name in exact.items() if values.get(key) and not values[key].exact]
    is_sample = bool(card.evidence and card.evidence.unit) and len(card.items) > 1
    if is_sample and choices.run.get("resamples") != 0:
        found = card.uncertainty
        parts += ["the intervals"] * (found.stopped if found else not card.caveat)
    return parts
