"""16-bit PNG, and the NYU Hand data set's 8-bit one, where millimetres = 256 × green + blue."""

import struct

import imagecodecs
import numpy as np

from handvox.arrays import Array
from handvox.errors import TooLargeError
from handvox.formats.depth.pixels import eight_bit
from handvox.limits import check_frame_size

RGB, PALETTE, GREY_AND_ALPHA, RGBA = 2, 3, 4, 6  # the header's colour types
SIGNATURE_BYTES, MAX_PIXEL_BYTES = 8, 8
MAX_CHUNKS = 2**16
HARMLESS_BYTES = 2**18  # whatever they hold unpacks within a second, so libpng may have them as they are
MAX_PACKED_GREEN = 40  # 10 m, past a Kinect's reach; a colour map without red spans all of green


def decode(content: bytes) -> Array:
    chunk, width, height, bits, colours = struct.unpack_from(">4sIIBB", content, 12)
    if chunk != b"IHDR":
        raise ValueError("no header")
    check_frame_size(width, height)
    if bits < 16 and colours not in (RGB, RGBA):
        raise eight_bit(coloured=colours == PALETTE)
    chunks = _pixel_chunks(content)
    if len(content) > HARMLESS_BYTES:
        # The bound allows for each row's filter byte, also when interlaced.
        chunks[1:-1] = [_inflated(chunks[1:-1], (width + 2) * (height + 8) * MAX_PIXEL_BYTES)]
    image = imagecodecs.png_decode(b"".join([content[:SIGNATURE_BYTES], *chunks]))
    if colours == GREY_AND_ALPHA:
        return image[..., 0]
    return image if bits == 16 else _unpacked(image)


def _pixel_chunks(content: bytes) -> list[bytes]:
    """All but the metadata, whose compressed texts and profiles can take minutes to unpack."""
    kept, start = [], SIGNATURE_BYTES
    for _ in range(MAX_CHUNKS):
        length, kind = struct.unpack_from(">I4s", content, start)
        end = start + 12 + length
        if kind in (b"IHDR", b"IDAT", b"IEND"):
            kept.append(content[start:end])
        if kind == b"IEND":
            return kept
        start = end
    raise TooLargeError(f"depth: this PNG has over {MAX_CHUNKS:,} chunks. Save it again.")


def _inflated(chunks: list[bytes], most_bytes: int) -> bytes:
    """The chunks' pixel data as one chunk that is not compressed. It is refused if it is cut short, or runs on.

    libpng would unpack all that follows the last row, which can be a thousand times the file's size.
    """
    if any(chunk[4:8] != b"IDAT" or chunk[-4:] != _checksum(chunk[4:-4]) for chunk in chunks):
        raise ValueError("a chunk is damaged")
    rows = imagecodecs.deflate_decode(b"".join(chunk[8:-4] for chunk in chunks), out=most_bytes)
    stored = b"IDAT" + imagecodecs.deflate_encode(rows, level=0)
    return b"".join([struct.pack(">I", len(stored) - 4), stored, _checksum(stored)])


def _checksum(content: bytes) -> bytes:
    return struct.pack(">I", imagecodecs.deflate_crc32(content))


def _unpacked(image: Array) -> Array:
    red, green, blue = np.moveaxis(image[..., :3], 2, 0)
    if red.any() or not 0 < green.max() <= MAX_PACKED_GREEN:
        raise eight_bit(coloured=True)
    return 256 * green.astype(np.uint16) + blue
