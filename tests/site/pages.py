"""Reads a built page without a browser."""

import json
from html.parser import HTMLParser


class Page(HTMLParser):
    """`text` is what a reader sees, with single spaces."""

    def __init__(self, site, address=""):
        super().__init__()
        self.links, self.ids, self.tags, self.structured = [], set(), [], None
        self._parts, self._script = [], None
        self.html = (site / address / "index.html").read_text(encoding="utf-8")
        self.feed(self.html)
        self.text = " ".join(" ".join(self._parts).split())

    def handle_starttag(self, tag, attrs):
        attributes = dict(attrs)
        self.tags.append(tag)
        self.ids.add(attributes.get("id"))
        self.links += [attributes[key] for key in ("href", "src") if key in attributes]
        self._script = attributes.get("type", "code") if tag == "script" else None

    def handle_endtag(self, tag):
        self._script = None

    def handle_data(self, data):
        if self._script == "application/ld+json":
            self.structured = json.loads(data)
        elif self._script is None:
            self._parts.append(data)
