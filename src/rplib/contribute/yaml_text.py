"""Plain values as YAML, without PyYAML, which a browser does not have."""

import json
import re
from collections.abc import Iterator, Mapping
from decimal import Decimal
from typing import Any

_PLAIN = re.compile(r"[^\W\d_][\w./-]*( [\w./-]+)*")
_KEYWORDS = {"null", "true", "false", "yes", "no", "on", "off"}
# What JSON leaves in a string, and YAML refuses or takes for the end of a line.
_UNPRINTABLE = re.compile("[\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")


def yaml_text(mapping: Mapping[str, Any]) -> str:
    """One key a line. A list of mappings becomes a block, and any other value stays on its line."""
    return "".join(f"{line}\n" for line in _lines(mapping))


def yaml_item(mapping: Mapping[str, Any], indent: int) -> str:
    """A mapping as one item of a block list whose dashes stand in the column `indent`."""
    lines = enumerate(_lines(mapping))
    return "".join(f"{' ' * indent}{' ' if k else '-'} {line}\n" for k, line in lines)


def _lines(mapping: Mapping[str, Any]) -> Iterator[str]:
    for key, value in mapping.items():
        if value and isinstance(value, list) and all(isinstance(v, Mapping) for v in value):
            yield f"{_inline(key)}:"
            for item in value:
                yield from yaml_item(item, 2).splitlines()
        else:
            yield f"{_inline(key)}: {_inline(value)}"


def _inline(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{_inline(k)}: {_inline(v)}" for k, v in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_inline, value)) + "]"
    if isinstance(value, float):
        return format(Decimal(str(value)), "f")  # A manifest would read 1e-05 as text.
    if isinstance(value, str) and _PLAIN.fullmatch(value) and value.lower() not in _KEYWORDS:
        return value
    text = json.dumps(value, ensure_ascii=False)
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", text)
