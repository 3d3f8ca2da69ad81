"""The datasets whose input a change needs, to be checked and built."""

from collections.abc import Iterable

from rplib.contribute.base_commit import Base
from rplib.errors import InputError
from rplib.library import DatasetSpec, Library
from rplib.store.cards import CardStore


def needed_datasets(
    library: Library, base: Base, specs: Iterable[DatasetSpec]
) -> list[DatasetSpec]:
    """Those of `specs` with a card or a history that is missing, stale or not as in `base`."""
    store = CardStore(library)

    def is_needed(spec: DatasetSpec, method: str) -> bool:
        history = store.history_path(spec.id, method)
        if base.differs(store.path(spec.id, method)) or (
            history.is_file() and base.differs(history)
        ):
            return True
        try:
            card = store.read(spec.id, method)
            return card is None or bool(store.why_stale(spec, method, card))
        except InputError:  # The check says what is wrong.
            return True

    return [spec for spec in specs if any(is_needed(spec, name) for name in store.methods(spec))]
