"""NumPy's NPZ, with a single array."""

import io
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from handvox.arrays import Array
from handvox.errors import FormatError
from handvox.formats.depth import npy

DIRECTORY_ENTRY = b"PK\x01\x02"
MAX_LISTED = 1000  # ZipFile reads its whole directory on opening
REMEDY = "Save the depth frame alone, with numpy.save."


def decode(content: bytes) -> Array:
    if content.count(DIRECTORY_ENTRY) > MAX_LISTED:
        raise FormatError(f"depth: this archive holds over {MAX_LISTED} files. {REMEDY}")
    with ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        if len(members) != 1 or not members[0].filename.endswith(".npy"):
            names = ", ".join(member.filename.removesuffix(".npy") for member in members)
            raise FormatError(f"depth: this archive holds {names[:100]}, not a single array. {REMEDY}")
        # ZipFile can't bound what the other methods unpack to, and NumPy never writes them.
        if members[0].compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise FormatError(f"depth: this archive is not compressed as NumPy does it. {REMEDY}")
        with archive.open(members[0]) as file:
            return npy.read(file)
