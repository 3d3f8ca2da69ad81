"""Whether every method and recipe loads, and runs on small data of each kind that it takes."""

import inspect
from collections.abc import Callable, Iterator
from contextlib import closing
from pathlib import Path

from rplib import methods, recipes
from rplib.cards.schema import violations
from rplib.contribute.checks.findings import Finding
from rplib.contribute.checks.samples import samples
from rplib.methods import Settings
from rplib.options import REQUIRED, Option
from rplib.pipeline.executors import Executor
from rplib.pipeline.jobs import Job, describe
from rplib.registry import IMPORT_FAILURES

SECONDS = 20
RESAMPLES = {"games": 3, "ballots": 3, "matrix": 3}


def check_plugins(root: Path, executor: Executor) -> Iterator[Finding]:
    """All are tried, since a change to any file may break one. One that needs an option is not."""
    known_methods, known_recipes, data = methods.available(), recipes.available(), samples()
    for failure in IMPORT_FAILURES.values():
        cause = f"the plug-in {failure.module} did not load: {failure.cause}"
        yield Finding(failure.file or root, failure.line, cause)
    for recipe in known_recipes.values():
        if not _needs_option(recipe.options):
            try:
                recipes.apply(recipe.name, data[recipe.takes.kind])
            except Exception as error:  # A contributed recipe may raise anything.
                subject = f"the recipe {recipe.name}"
                yield _failed(root, recipe.function, subject, recipe.takes.kind, describe(error))
    jobs = [
        Job(
            f"sample/{kind}",
            method.name,
            data[kind],
            Settings(SECONDS, resamples=RESAMPLES.get(kind)),
        )
        for method in known_methods.values()
        for kind in data
        if method.suits(kind, has_target=True) and not _needs_option(method.options)
    ]
    with closing(executor(jobs)) as outcomes:
        for job, outcome in outcomes:
            faults = violations(outcome.card.to_json()) if outcome.card else [outcome.error]
            if faults:
                function, subject = known_methods[job.method].function, f"the method {job.method}"
                yield _failed(root, function, subject, job.data.kind, str(faults[0]))


def _needs_option(options: tuple[Option, ...]) -> bool:
    return any(option.default is REQUIRED for option in options)


def _failed(root: Path, function: Callable, subject: str, kind: str, cause: str) -> Finding:
    code = getattr(inspect.unwrap(function), "__code__", None)
    path, line = (Path(code.co_filename), code.co_firstlineno) if code else (root, None)
    return Finding(path, line, f"{subject} fails on a small sample of the kind {kind}: {cause}")
