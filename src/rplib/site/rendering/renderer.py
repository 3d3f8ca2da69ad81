"""Fills the Jinja templates. Whatever they are given is escaped, so names stay text."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

import jinja2
from jinja2.runtime import Context

from rplib.methods import phrases
from rplib.site.rendering import metadata, urls, wording
from rplib.site.rendering.output import Output
from rplib.wording import plural


@dataclass(frozen=True)
class Renderer:
    """`version` names the state of the templates, so that none is used after it has changed."""

    templates: Path
    frame: str
    site_url: str
    version: str

    def write(self, output: Output, page: str, template: str, **values: Any) -> None:
        """Writes the page at the address `page`. Every page needs a title and a description."""
        root = urls.root_from(page)
        text = _environment(self).get_template(template).render(values, page=page, root=root)
        output.write(f"{page}index.html", text)


@jinja2.pass_context
def _url(context: Context, address: str) -> str:
    """A link from the current page, relative so that the site works under any sub-path."""
    if address.startswith(context["page"]):
        return quote(address.removeprefix(context["page"])) or "./"
    return f"{context['root']}/{quote(address)}"


@cache
def _environment(renderer: Renderer) -> jinja2.Environment:
    loaders = [
        jinja2.DictLoader({"frame.html": renderer.frame}),
        jinja2.FileSystemLoader(renderer.templates),
    ]
    environment = jinja2.Environment(
        loader=jinja2.ChoiceLoader(loaders),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters.update(
        url=_url,
        plural=plural,
        number=phrases.number_text,
        share=phrases.share_text,
        measure=wording.measure_text,
        percent=wording.percent_text,
        opening=wording.opening,
        plain=wording.plain_text,
    )
    environment.tests["web_address"] = metadata.is_web_address
    environment.globals.update(
        site_url=renderer.site_url,
        page_of=urls.page_of,
        catalogue_of=urls.catalogue_of,
        bibtex=metadata.bibtex,
        count_text=phrases.count_text,
        span=wording.span_text,
        gap=wording.gap,
        against_published=wording.against_published,
    )
    return environment
