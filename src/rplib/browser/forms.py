"""The page's forms: the options that suit some data, and what the command line would ask."""

from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, get_args, get_origin

from rplib import methods, recipes
from rplib.browser.choices import FOR_EVERY_RUN, FOR_SEARCHES
from rplib.data import Data, Games, Matrix
from rplib.methods.registration import HALF_LIFE, Method
from rplib.options import Option
from rplib.questions import Answer, Question
from rplib.readers import FORMATS
from rplib.readers.options import ReadingOption
from rplib.readers.reading import OPTIONS
from rplib.recipes.registration import DEFAULT_RECIPES
from rplib.site.rendering.renderer import Renderer
from rplib.site.rendering.site_files import SiteFiles

_IN_WORDS = {True: "yes", False: "no"}
_ASKED_IF_NEEDED = ("decimal", "percent", "header", "both_sides", "entries")


def suited_methods(data: Data) -> list[Method]:
    """The methods offered for the data, LOP first. Learning methods would need SciPy."""
    kinds = [data.kind, Games.kind] if isinstance(data, Matrix) and data.counts else [data.kind]
    known = (method for method in methods.available().values() if method.family != "learning")
    found = [method for method in known if any(map(method.suits, kinds))]
    return sorted(found, key=lambda method: (method.name != "lop", method.family != "ordering"))


def options_form(data: Data, fields: Mapping[str, Any]) -> str:
    """Every method and recipe that can take the data, with `fields` filled in."""
    suited = suited_methods(data)
    ways = [each for each in recipes.available().values() if isinstance(data, each.takes)]
    return _render(
        "options",
        fields={"method": "lop", "recipe": DEFAULT_RECIPES.get(data.kind), **fields},
        kind=data.kind,
        reading_menus=_reading_menus(data),
        methods=[(each, _options_for(each, data)) for each in suited],
        recipes=ways if len(ways) > 1 or "recipe" in fields else [],
        through_recipe=[
            each.name
            for each in suited
            if Matrix in each.takes and not each.takes_directly(data.kind)
        ],
        searches=[each.name for each in suited if each.family == "ordering"],
        for_every_run=FOR_EVERY_RUN,
        for_searches=FOR_SEARCHES,
        values_of=_values_of,
    )


def question_form(question: Question, number: int) -> str:
    """One choice among the answers or, where several may be given, one for each thing they name."""
    groups: dict[str, list[Answer]] = defaultdict(list)
    for answer in question.answers:
        groups[_subject(answer) if question.several else ""].append(answer)
    return _render("question", question=question, groups=groups, number=number)


def _reading_menus(data: Data) -> list[tuple[ReadingOption, list[Answer]]]:
    """The reading options of the data's own kind that are a choice of two, with each as typed."""
    return [
        (option, [Answer(_IN_WORDS.get(each, each), {name: each}) for each in option.choices])
        for name, option in OPTIONS.items()
        if len(option.choices) == 2 and option.shape == "one"
        if (data.format or data.kind) in option.formats
        if FORMATS[option.formats[0]].kind == data.kind and name not in _ASKED_IF_NEEDED
    ]


def _subject(answer: Answer) -> str:
    """The columns that an answer is about."""
    named = (each for each in answer.options.values() if isinstance(each, list))
    return ", ".join(str(name) for names in named for name in names) or "Or the whole table"


def _options_for(method: Method, data: Data) -> list[Option]:
    has_dates = getattr(data, "dates", None) is not None
    return [option for option in method.all_options if option is not HALF_LIFE or has_dates]


def _values_of(option: Option) -> list[str]:
    """The values of an option, where they are few enough for a menu."""
    if option.type is bool:
        return ["false", "true"]
    is_literal = get_origin(option.type) is Literal
    return [str(value) for value in get_args(option.type)] if is_literal else []


def _render(template: str, **values: Any) -> str:
    renderer = Renderer(SiteFiles.of(Path()).folder("templates"))
    return renderer.render("analyse/", f"analyse/{template}.html", **values)
