"""Links to the library's own repository, whose address is given and never guessed."""

import os
import re

from rplib.errors import InputError

SETTING = "RPLIB_REPOSITORY"

_ADDRESS = re.compile(r"https?://[\w.:-]+(/[\w.~%+-]+)+", re.ASCII)
_LINK = re.compile(r'<a href="repository:(fork)?">(.*?)</a>', re.DOTALL)


def repository_address() -> str:
    """The address in RPLIB_REPOSITORY, or "" if that is not set."""
    address = os.getenv(SETTING, "").strip().removesuffix("/").removesuffix(".git")
    if address and not _ADDRESS.fullmatch(address):
        raise InputError(f"{SETTING} must be a web address, such as https://HOST/OWNER/NAME")
    return address


def with_repository(page: str, address: str) -> str:
    """Fills in the manual's links to `repository:` and `repository:fork`, and REPOSITORY_URL."""
    if not address:
        return _LINK.sub(r"\2", page)
    fork = f"{address}/fork" if address.startswith("https://github.com/") else address
    linked = _LINK.sub(lambda link: f'<a href="{fork if link[1] else address}">{link[2]}</a>', page)
    return linked.replace("REPOSITORY_URL", address)
