"""A wheel of the RPLIB that is running, whether that is a checkout or was installed."""

import hashlib
import io
import zipfile
from base64 import urlsafe_b64encode
from pathlib import Path

import rplib
from rplib.site.rendering.site_files import SiteFiles

WHEEL_NAME = f"rplib-{rplib.__version__}-py3-none-any.whl"
_PACKAGE = Path(rplib.__file__).parent
_SITE_SRC = "rplib/site/site_src"
_INFO = f"rplib-{rplib.__version__}.dist-info"


def own_wheel(files: SiteFiles) -> bytes:
    """The package's code with the site's templates. The same sources give the same bytes."""
    members = {
        name: content
        for name, content in _contents(_PACKAGE, "rplib", (".py", ".json", ".toml")).items()
        if not name.startswith(_SITE_SRC)
    }
    for folder in ("templates", "theme"):
        members |= _contents(files.folder(folder), f"{_SITE_SRC}/{folder}", (".html",))
    about = f"Metadata-Version: 2.1\nName: rplib\nVersion: {rplib.__version__}\nLicense: MIT\n"
    members[f"{_INFO}/METADATA"] = about.encode()
    members[f"{_INFO}/WHEEL"] = b"Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in members.items()]
    members[f"{_INFO}/RECORD"] = "".join([*record, f"{_INFO}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as wheel:
        for name, content in members.items():
            wheel.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def _contents(folder: Path, place: str, suffixes: tuple[str, ...]) -> dict[str, bytes]:
    return {
        f"{place}/{file.relative_to(folder).as_posix()}": file.read_bytes()
        for file in sorted(folder.rglob("*"))
        if file.suffix in suffixes
    }


def _digest(content: bytes) -> str:
    return urlsafe_b64encode(hashlib.sha256(content).digest()).decode().rstrip("=")
