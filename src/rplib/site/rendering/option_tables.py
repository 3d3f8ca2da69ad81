"""The manual's tables of options, written from their declarations."""

from collections.abc import Iterator

from rplib.methods.option_tables import option_tables

MARK = "<!-- options -->"
_AS_TEXT = {ord(each): f"&#{ord(each)};" for each in "\\`*_[]{}<>|$&"} | {ord("\n"): " "}


def with_option_tables(markdown: str) -> str:
    return markdown.replace(MARK, "\n".join(_lines())) if MARK in markdown else markdown


def _lines() -> Iterator[str]:
    for owner, options in option_tables():
        yield f"\n### Options of {owner.translate(_AS_TEXT)}\n"
        yield "| Option | Takes | Default | Meaning |\n|---|---|---|---|"
        for each in options:
            cells = (
                text.translate(_AS_TEXT) for text in (each.expects, each.default_text, each.help)
            )
            yield f"| `{each.name}` | {' | '.join(cells)} |"
