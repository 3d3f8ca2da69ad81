"""Fonts for names in any script, from those that are installed."""

import warnings
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path


def families_for(names: Iterable[str]) -> list[str]:
    """Matplotlib's own font family, then others for the characters that it lacks.

    Warns where no installed font has some character.
    """
    from matplotlib import font_manager, rcParams

    families = list(rcParams["font.family"])
    usual = font_manager.findfont(font_manager.FontProperties())
    missing = {ord(each) for name in names for each in name if each.isprintable()}
    missing -= _characters(usual)
    while missing:
        best = max(_installed(), key=lambda file: len(missing & _characters(file)), default=usual)
        if not missing & _characters(best):
            sample = "".join(map(chr, sorted(missing)[:5]))
            warnings.warn(
                f"no installed font can draw {sample!r}: install one, such as Noto Sans CJK, or "
                "save the figure as SVG, which leaves the font to its viewer",
                stacklevel=2,
            )
            break
        families.append(_family(best))
        missing -= _characters(best)
    return families


@cache
def _installed() -> list[str]:
    """Plain faces first. Matplotlib's own list would lack fonts installed since it was made."""
    from matplotlib import font_manager

    files = font_manager.findSystemFonts()
    files.sort(key=lambda file: ("Regular" not in file, "Sans" not in file, file))
    # A server may have no font for kanji and kana. Importing this one would change every figure.
    spare = find_spec("matplotlib_fontja")
    return files + list(map(str, Path(spare.origin or "").parent.rglob("*.ttf") if spare else ()))


@cache
def _characters(file: str) -> frozenset[int]:
    from matplotlib import font_manager

    try:
        font = font_manager.get_font(file)
    except (OSError, RuntimeError):  # FreeType cannot read every font.
        return frozenset()
    return frozenset(font.get_charmap() if font.scalable else ())


@cache
def _family(file: str) -> str:
    from matplotlib import font_manager

    font_manager.fontManager.addfont(file)
    return font_manager.get_font(file).family_name
