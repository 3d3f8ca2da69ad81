"""Zip and gzip archives, unpacked within the limit on size."""

import gzip
import io
import zipfile
import zlib
from collections.abc import Iterable

from rplib.data.names import positions
from rplib.errors import InputError
from rplib.limits import MAX_FILE_BYTES, check_limit
from rplib.questions import Answer, Question
from rplib.wording import listed, plural

_ZIP_FAULTS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


def gunzip(content: bytes) -> bytes:
    try:
        with gzip.open(io.BytesIO(content)) as file:
            content = file.read(MAX_FILE_BYTES + 1)
    except _ZIP_FAULTS as error:
        raise InputError(f"a damaged or cut-off gzip archive ({error})") from None
    check_limit(len(content), MAX_FILE_BYTES, "or more unpacked bytes")
    return content


def unzip(content: bytes, member: str | None) -> bytes:
    """A member, or the only one. A workbook stays whole."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            sizes = {
                entry.filename: entry.file_size
                for entry in archive.infolist()
                if not entry.filename.endswith("/") and not entry.filename.startswith("__MACOSX/")
            }
            if "xl/workbook.xml" in sizes:
                check_limit(sum(sizes.values()), MAX_FILE_BYTES, "unpacked bytes")
                return _repacked(archive, sizes)
            if member is None and len(sizes) != 1:
                raise Question(
                    f"this is a zip archive of {plural(len(sizes), 'file')} ({listed(sizes)})",
                    [Answer("that one", {"member": name}) for name in sizes],
                )
            member = member or next(iter(sizes))
            positions([member], list(sizes), what="member")
            check_limit(sizes[member], MAX_FILE_BYTES, "unpacked bytes")
            return _unpack(archive, member)
    except InputError:
        raise
    except _ZIP_FAULTS as error:
        raise InputError(f"a damaged or cut-off zip archive or workbook ({error})") from None


def _unpack(archive: zipfile.ZipFile, name: str) -> bytes:
    """No more than the stated size, so that an archive that lies about it cannot fill memory."""
    entry = archive.getinfo(name)
    if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise InputError("the archive is not compressed with deflate, the usual method; unpack it")
    with archive.open(entry) as file:
        return file.read(entry.file_size + 1)


def _repacked(archive: zipfile.ZipFile, names: Iterable[str]) -> bytes:
    """A workbook whose parts are known to be as small as they claim."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as copy:
        for name in names:
            copy.writestr(name, _unpack(archive, name))
    return packed.getvalue()
