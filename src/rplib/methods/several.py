"""One set of settings, shared out among several methods."""

from collections.abc import Sequence
from dataclasses import replace

from rplib.methods.registration import get
from rplib.methods.settings import FOR_SEARCHES, Settings


def settings_by_method(names: Sequence[str], settings: Settings) -> dict[str, Settings]:
    """Each method gets the settings that it can use. One that no method can use is an error.

    An option such as `elo.k` is for that method alone.
    """
    chosen = [get(name.strip()) for name in names]
    known = {method.name: {option.name for option in method.all_options} for method in chosen}
    options: dict[str, dict] = {name: {} for name in known}
    for key, value in settings.options.items():
        prefix, _, name = key.rpartition(".")
        takers = [prefix] if prefix in known else [m for m in known if key in known[m]]
        for taker in takers or known:
            options[taker][name if prefix in known else key] = value
    has_search = any(method.family == "ordering" for method in chosen)
    plain = {name: getattr(Settings, name) for name in FOR_SEARCHES}
    runs = {}
    for method in chosen:
        own = replace(settings, options=options[method.name])
        runs[method.name] = (
            replace(own, **plain) if has_search and method.family != "ordering" else own
        )
        method.changed_options(own.options)
        runs[method.name].check(method)
    return runs
