"""A card laid out for a reader, as text or as HTML."""

import textwrap
from dataclasses import dataclass
from html import escape

from rplib.methods.phrases import Card, count_text, family_of, number_text, share_text
from rplib.methods.registration import available
from rplib.methods.trust import trust
from rplib.wording import listed, plural

WIDTH = 88

Facts = list[tuple[str, str]]
Table = list[tuple[str, ...]]


@dataclass(frozen=True)
class Summary:
    """`table` starts with its header, and its last column holds the items' names."""

    title: str
    trust: str
    facts: Facts
    table: Table

    def as_text(self, top: int | None) -> str:
        rows, rest = self._first_rows(top)
        indent = max(len(label) for label, _ in self.facts) + 2
        facts = [
            textwrap.fill(
                text, WIDTH, initial_indent=label.ljust(indent), subsequent_indent=" " * indent
            )
            for label, text in self.facts
        ]
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        widths[-1] = 0
        table = ["  ".join(map(str.rjust, row, widths)) for row in rows]
        parts = [self.title, textwrap.fill(self.trust, WIDTH), "\n".join(facts), "\n".join(table)]
        return "\n\n".join(part for part in [*parts, rest] if part)

    def as_html(self, top: int | None) -> str:
        rows, rest = self._first_rows(top)
        facts = "".join(_html_row(fact, "td") for fact in self.facts)
        table = "".join(_html_row(row, "td" if k else "th") for k, row in enumerate(rows))
        # The classes stop a notebook from reading dollar signs in names as formulas.
        return (
            '<div class="tex2jax_ignore mathjax_ignore">'
            f"<p><strong>{escape(self.title)}</strong></p><p>{escape(self.trust)}</p>"
            f"<table>{facts}</table><table>{table}</table><p>{rest}</p></div>"
        )

    def _first_rows(self, top: int | None) -> tuple[Table, str]:
        rows = self.table if top is None else self.table[: top + 1]
        hidden = len(self.table) - len(rows)
        return rows, f"... and {hidden:,} more in the card's ranking" if hidden else ""


def _html_row(cells: tuple[str, ...], tag: str) -> str:
    markup = (f'<{tag} style="text-align:left">{escape(cell)}</{tag}>' for cell in cells)
    return f"<tr>{''.join(markup)}</tr>"


def summarise(card: Card) -> Summary:
    method = available().get(card["method"])
    title = method.title if method else card["method"]
    if card.get("dataset"):
        title += f": {card['dataset']}"
    facts = [("Items", f"{len(card['items']):,} ranked")]
    if card["unranked"]:
        facts.append(("Unranked", f"{listed(card['unranked'])} (no evidence)"))
    family = family_of(card)
    if family == "ordering":
        return Summary(title, trust(card), facts + _ordering_facts(card), _ordering_table(card))
    if family == "learning":
        facts += _learning_facts(card)
    return Summary(title, trust(card), facts, _rating_table(card))


def _ordering_facts(card: Card) -> Facts:
    status = "optimal (proved)" if card["status"] == "optimal" else "feasible (not proved optimal)"
    facts = [("Status", status), ("Objective", number_text(card["objective"]))]
    if card["status"] != "optimal":
        facts.append(("Bound", number_text(card["bound"])))
    if published := card.get("published"):
        kind = published["status"].replace("_", " ")
        facts.append(("Published", f"{number_text(published['value'])} ({kind})"))
    if (precision := card.get("precision")) and precision["rounded"]:
        facts.append(("Precision", f"entries rounded to {precision['decimals']} decimals"))
    if (linearity := card.get("linearity")) and linearity["value"] is not None:
        text = f"{share_text(linearity['value'])} of the net evidence"
        if linearity["classic"] is not None:
            text += f" ({share_text(linearity['classic'])} of all evidence)"
        facts.append(("Linearity", text))
    if optimal_set := card["optimal_set"]:
        facts += _optimal_set_facts(optimal_set)
    if beta := card["beta"]:
        text = f"{beta['value']:.4g}, normalized {beta['normalized']:.4g}"
        meaning = (
            "Both are 0 for a unique optimum, and larger where indecision lies near the top. The "
            "first is an average per undecided entry, so it shrinks as items are added, and as "
            "indecision at the bottom grows."
        )
        facts += [("Beta", text), ("", meaning)] if beta["raw"] else [("Beta", text)]
    return facts


def _optimal_set_facts(optimal_set: Card) -> Facts:
    facts = [("Optimal rankings", count_text(optimal_set["count"], optimal_set["exact"]))]
    if optimal_set["count"] == "1":
        return facts
    farthest = optimal_set["farthest"]
    undecided = f"{optimal_set['fractional_pairs']:,}"
    apart = f"disagree on {_at_least(farthest['exact'])}{plural(farthest['distance'], 'pair')}"
    return [
        *facts,
        ("Undecided pairs", _at_least(optimal_set["exact"]) + undecided),
        ("Farthest two", apart),
    ]


def _at_least(exact: bool) -> str:
    return "" if exact else "at least "


def _ordering_table(card: Card) -> Table:
    optimal_set = card["optimal_set"] or {}
    places = list(enumerate(card["ranking"], 1))
    if not optimal_set.get("ranks") or optimal_set["count"] == "1":
        return [("Rank", "Item"), *((str(place), name) for place, name in places)]
    ranges = {
        name: "-".join(map(str, sorted({ranks["best"], ranks["worst"]})))
        for name, ranks in zip(card["items"], optimal_set["ranks"], strict=True)
    }
    return [("Rank", "Can be", "Item"), *((str(k), ranges[name], name) for k, name in places)]


def _rating_table(card: Card) -> Table:
    ratings, ranks = card["ratings"], card["ranks"]
    rows = [(str(ranks[name]), f"{ratings[name]:.6g}", name) for name in card["ranking"]]
    if not card.get("within_groups") or len(card["groups"]) < 2:
        return [("Rank", "Rating", "Item"), *rows]
    group = {name: str(k) for k, names in enumerate(card["groups"], 1) for name in names}
    return [("Group", "Rank", "Rating", "Item"), *((group[row[-1]], *row) for row in rows)]


def _learning_facts(card: Card) -> Facts:
    layers = " - ".join(map(str, card["architecture"]["layers"]))
    network, linear = card["evaluation"]["network"], card["evaluation"]["linear"]
    measures = {"Held-out NDCG@10": "ndcg", "Pairwise accuracy": "pairwise_accuracy"}
    return [("Network", layers)] + [
        (label, f"{network[key]:.3f} (linear baseline {linear[key]:.3f})")
        for label, key in measures.items()
    ]
