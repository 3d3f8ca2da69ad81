"""Cards and manifests that were made for other code than the running RPLIB."""

from dataclasses import replace
from typing import Literal

from rplib import methods
from rplib.library import DatasetSpec
from rplib.store.cards import CardStore, parse_json, provenance


def with_known_methods(spec: DatasetSpec) -> DatasetSpec:
    known = methods.available()
    return replace(
        spec,
        methods=spec.methods and tuple(name for name in spec.methods if name in known),
        options={name: options for name, options in spec.options.items() if name in known},
    )


def card_version(
    store: CardStore, spec: DatasetSpec, method: str
) -> Literal["older", "newer"] | None:
    """How the card's method and recipe compare with the running ones.

    It is "newer" if either has a higher version, and "older" if a raised version is all that has
    changed since. The card may have keys that this RPLIB does not know.
    """
    path = store.path(spec.id, method)
    made = parse_json(path.read_bytes(), dict, path).get("provenance") if path.is_file() else None
    if not isinstance(made, dict):
        return None
    (then, input_then), (now, input_now) = map(_versions_and_rest, (made, provenance(spec, method)))
    if any(earlier > later for earlier, later in zip(then, now, strict=True)):
        return "newer"
    return "older" if then != now and input_then == input_now else None


def _versions_and_rest(made: dict) -> tuple[tuple[int, int], tuple[dict, dict]]:
    rest, recipe = dict(made), dict(made.get("recipe") or {})
    rest.pop("recipe", None)
    return (rest.pop("method_version", 0), recipe.pop("version", 0)), (rest, recipe)
