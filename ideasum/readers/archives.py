"""Zip files, opened within the limits."""

import io
import zlib
from pathlib import PurePosixPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from ideasum.errors import InputError
from ideasum.readers import limits

_DAMAGED = "it is damaged or was cut off. Download or export it again."
_FAULTS = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OSError)
_ENCRYPTED_FLAG = 1


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\x03\x04", b"PK\x05\x06"))


def open_zip(data: bytes) -> ZipFile:
    try:
        archive = ZipFile(io.BytesIO(data))
    except _FAULTS:
        raise InputError(_DAMAGED) from None
    members = archive.infolist()
    if any(member.flag_bits & _ENCRYPTED_FLAG for member in members):
        raise InputError("it is encrypted. Unpack it with its password first.")
    if any(member.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for member in members):
        raise InputError("it is packed in an unusual way. Unpack it first.")
    limits.UNPACKED_SIZE.check(sum(member.file_size for member in members))
    return archive


def files_in(archive: ZipFile) -> list[str]:
    """The paths of the files, without the hidden ones that macOS adds."""
    return [path for path in archive.namelist() if not path.endswith("/") and PurePosixPath(path).name[:1] != "."]


def unpack(archive: ZipFile, path: str) -> bytes:
    size = archive.getinfo(path).file_size
    limits.FILE_SIZE.check(size, path)
    try:
        with archive.open(path) as member:
            return member.read(size + 1)  # a bare read() would unpack all there is, whatever size was declared
    except _FAULTS:
        raise InputError(_DAMAGED) from None
