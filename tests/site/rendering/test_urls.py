from itertools import product
from urllib.parse import unquote, urljoin

from rplib.site.rendering.urls import relative


def test_a_relative_link_leads_to_its_address_from_every_page():
    pages = ["", "a/", "a/b/", "a/b/c/", "ab/"]
    for page, address in product(pages, [*pages, "a/b.json", "a/b/c/d e#.png", "a:b"]):
        link = urljoin(f"http://host/sub/{page}", relative(address, page))
        assert unquote(link) == f"http://host/sub/{address}"
