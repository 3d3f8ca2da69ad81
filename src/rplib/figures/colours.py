"""The colours of all figures. The site's style sheet has the same."""

from collections.abc import Iterable

import numpy as np

# Blue, orange and the two neutrals stay apart under every common colour blindness.
BLUE, ORANGE, YELLOW, GREY, INK = "#2a78c8", "#d1520a", "#f2c230", "#8a93a0", "#2b323c"


def as_bytes(colours: Iterable[str]) -> np.ndarray:
    """A row of red, green, blue and opacity for each colour, given as #rrggbb or #rrggbbaa."""
    return np.array([list(bytes.fromhex(f"{each[1:]}ff"[:8])) for each in colours], dtype=np.uint8)
