"""Large fields, written straight from their arrays.

Protobuf would copy a frame three times on its way into a message's bytes, and takes a mesh one Python number at a time.
A message's bytes are just its fields in any order, so the large ones are appended to what protobuf writes of the rest.
"""

from collections.abc import Sequence

Piece = bytes | memoryview  # of single bytes. Joined, a list of them is a message or a part of one
LENGTH_DELIMITED = 2  # the wire type of bytes, messages and packed numbers


def field_of(number: int, pieces: Sequence[Piece]) -> list[Piece]:
    """The field with this number, whose content is the pieces."""
    return [_varint(number << 3 | LENGTH_DELIMITED), _varint(sum(map(len, pieces))), *pieces]


def _varint(value: int) -> bytes:
    """Seven bits a byte, the lowest first. The eighth says that more follow."""
    written = bytearray()
    while value >= 0x80:
        written.append(value & 0x7F | 0x80)
        value >>= 7
    written.append(value)
    return bytes(written)
