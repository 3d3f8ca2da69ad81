"""Solving changed cards again, so that an edited number cannot pass."""

from collections.abc import Callable, Iterator
from contextlib import closing
from dataclasses import dataclass, replace

from rplib.contribute.base_commit import Base
from rplib.contribute.checks.claims import Doubt, adds_no_claim, doubts
from rplib.contribute.checks.findings import MALFORMED, REBUILD, Finding
from rplib.pipeline.executors import Executor
from rplib.pipeline.jobs import Job, describe
from rplib.pipeline.plan import settings_for
from rplib.store.cards import Card, CardStore, Key
from rplib.store.strength import weaknesses

# What a search proves by its time limit varies, so an honest card gets a second, longer try.
PATIENCE = (1, 4)


@dataclass
class Rederivation:
    store: CardStore
    base: Base
    executor: Executor
    on_progress: Callable[[int, int], None]
    solved: int = 0

    def findings(self, changed: list[Key]) -> Iterator[Finding]:
        pending = []
        for key in changed:
            card, earlier = self._card(key), self._earlier(key)
            if earlier and "bound" in earlier and (weaker := weaknesses(card, earlier)):
                cause = f"`{weaker[0]}` is weaker than on the card that it replaces"
                yield Finding.at_key(self.store.path(*key), weaker[0], cause, "restore the card")
            elif not (earlier and adds_no_claim(card, earlier)):
                pending.append(key)
        self.solved = len(pending)
        for factor in PATIENCE:
            keys, pending = pending, []
            with closing(self.executor(self._jobs(keys, factor))) as outcomes:
                for done, (job, outcome) in enumerate(outcomes, 1):
                    self.on_progress(done, len(keys))
                    key = job.dataset, job.method
                    path = self.store.path(*key)
                    if outcome.card is None:
                        yield Finding(path, None, f"solving again failed: {outcome.error}", REBUILD)
                        continue
                    found = self._doubts(key, outcome.card)
                    if found and all(d.wants_time for d in found) and factor != PATIENCE[-1]:
                        pending.append(key)
                        continue
                    for doubt in found:
                        remedy = "raise the manifest's time_limit, or " * doubt.wants_time + REBUILD
                        yield Finding.at_key(path, doubt.key, doubt.cause, remedy)

    def _doubts(self, key: Key, again: Card) -> list[Doubt]:
        try:
            return list(doubts(self._card(key), again, self._earlier(key)))
        except MALFORMED as error:
            return [Doubt("", f"the card is malformed ({describe(error)})")]

    def _card(self, key: Key) -> Card:
        return self.store.read(*key) or {}

    def _earlier(self, key: Key) -> Card | None:
        """The base's card, if it was made from the same input and code."""
        earlier = self.base.json(self.store.path(*key), dict)
        is_same = earlier and earlier.get("provenance") == self._card(key)["provenance"]
        return earlier if is_same else None

    def _jobs(self, keys: list[Key], factor: float) -> Iterator[Job]:
        library, loaded = self.store.library, {}
        for dataset, method in keys:
            spec, card = library.datasets[dataset], self._card((dataset, method))
            if dataset not in loaded:
                loaded = {dataset: library.load(spec)}
            settings = settings_for(spec, card["ranking"] if "bound" in card else None)
            claimed = card["bound"] if card.get("status") == "feasible" else None
            seconds = settings.time_limit * factor
            settings = replace(settings, time_limit=seconds, claimed_bound=claimed)
            yield Job(dataset, method, loaded[dataset], settings)
