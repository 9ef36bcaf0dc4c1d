import contextlib
import struct
import tracemalloc
import zipfile
import zlib

import numpy as np
import pytest
import tifffile
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays, floating_dtypes, integer_dtypes

from handvox import InputError, read_depth
from handvox.errors import FormatError, TooLargeError
from handvox.limits import MAX_FRAME_BYTES
from handvox.options import Options, read_frame
from handvox.pipeline.view import View

SIZE = (24, 16)
SLOPE = (700 + 3 * np.arange(24) + 5 * np.arange(16)[:, None]).astype("u2")
CAMERA = {"fx": 500, "fy": 500, "cx": 12, "cy": 8}


@pytest.fixture(scope="module")
def files(save):
    return save.depth_files(SLOPE)


def test_every_format_gives_back_what_was_saved(files):
    for name, (content, units) in files.items():
        depth = read_depth(content, SIZE)
        np.testing.assert_allclose(depth, SLOPE * units, rtol=1e-6, err_msg=name)
        assert depth.dtype.isnative and depth.flags.writeable, name


def test_real_files_read_as_expected(expected, shared):
    for path, entry in expected.items():
        if "refuse" in entry:
            with pytest.raises(FormatError, match="byte order" if path.suffix == ".pgm" else "Save the"):
                read_depth(path)
        elif entry["kind"] == "depth":
            options = Options.parse({"camera": shared / "formats" / entry["camera"]} if "camera" in entry else {})
            metres = read_frame(path, options).astype(float) * entry["depth_scale"]
            valid = metres[np.isfinite(metres) & (metres > 0)]
            assert (*metres.shape, len(valid)) == (entry["height"], entry["width"], entry["valid_pixels"]), path
            assert np.median(valid) == pytest.approx(entry["median_m"], abs=1e-6), path
            for u, v, distance in entry["probes"]:
                assert metres[v, u] == pytest.approx(distance, abs=1e-6), path


@given(st.data(), st.one_of(integer_dtypes(sizes=(16, 32, 64)), floating_dtypes()), st.sampled_from("CF"))
def test_npy_of_any_type_and_order_reads_back(save, data, dtype, order):
    saved = np.asarray(data.draw(arrays(dtype, array_shapes(min_dims=2, max_dims=2))), order=order)
    np.testing.assert_array_equal(read_depth(save.written(np.save, saved)), saved)


@pytest.mark.parametrize(
    ("dtype", "marker"),
    [("u2", 65535), ("u2", 2001), ("i2", 32767), ("i2", -1), ("u4", 2**32 - 1), ("f2", 65504), ("f8", 1e300)]
    + [("f4", marker) for marker in (np.nan, np.inf, -np.inf, 65.535, np.finfo("f4").max)],
)
def test_markers_are_no_reading_and_do_not_sway_the_scale(dtype, marker):
    depth = (SLOPE / (1000 if dtype[0] == "f" else 1)).astype(dtype)
    depth[4:] = marker
    before = depth.copy()
    frame = View.of(depth, Options(**CAMERA), np)
    assert np.count_nonzero(frame.depth > 0) == len(frame.readings) == 4 * 24
    assert frame.readings.min() * frame.camera.depth_scale == pytest.approx(0.7, abs=0.001)
    np.testing.assert_array_equal(depth, before)


def test_a_markers_value_among_greater_distances_is_a_distance():
    assert View.of(np.array([[2001, 2002]], "u2"), Options(**CAMERA), np).depth.tolist() == [[2001, 2002]]


def test_pictures_are_refused_with_how_to_save_depth(save):
    grey = (SLOPE // 4).astype("u1")
    pictures = [
        ("8-bit image", save.encoded(".png", grey)),
        ("8-bit image", save.encoded(".pgm", grey)),
        ("8-bit image", save.encoded(".tiff", grey)),
        ("8-bit image", save.written(np.save, grey)),
        ("colourised", save.encoded(".png", np.dstack([grey, 255 - grey, grey]))),
        ("colourised", save.encoded(".png", np.dstack([255 - grey, grey, grey * 0]))),
        ("colourised", save.encoded(".png", np.dstack([grey, grey * 0, grey * 0]))),
        ("channels differ", save.encoded(".png", np.dstack([SLOPE, SLOPE, SLOPE + 1]))),
        ("JPEG", save.encoded(".jpg", grey)),
        ("BMP", save.encoded(".bmp", grey)),
        ("empty", b""),
    ]
    for cause, content in pictures:
        with pytest.raises(FormatError, match=f"{cause}.*cv2.imwrite"):
            read_depth(content)


def test_what_is_not_one_frame_is_refused_by_its_cause(save):
    metres = SLOPE.astype("f4")
    for cause, content in [
        ("pickled", save.written(np.save, np.array([[{}]], object))),
        ("pickled", save.written(np.savez, np.array([[{}]], object))),
        ("depth, mask, not a single array", save.written(np.savez, depth=SLOPE, mask=SLOPE)),
        ("one 2D array", save.written(np.save, np.stack([SLOPE] * 5))),
        ("several frames", save.written(tifffile.imwrite, np.stack([SLOPE] * 5))),
        ("clearly depth", save.exr(U=metres, V=metres)),
        ("byte order", b"P5 24 16 65535\n" + SLOPE.astype("<u2").tobytes()),
        ("byte order", SLOPE.astype(">u2").tobytes()),
        (r"766 bytes .*\(24×16\)", SLOPE.tobytes()[2:]),
    ]:
        with pytest.raises(InputError, match=cause):
            read_depth(content, SIZE)


def test_raw_pixels_need_a_size(depth):
    with pytest.raises(FormatError, match="states their size"):
        read_depth(depth.tobytes())
    np.testing.assert_array_equal(read_frame(depth.tobytes(), Options(sensor="d435_depth")), depth)


def test_a_file_cut_short_is_refused_in_every_format(files):
    for content, _ in files.values():
        with pytest.raises(FormatError):
            read_depth(content[: len(content) * 2 // 3], SIZE)


def test_a_header_past_the_limit_is_refused_before_any_pixels_are_allocated(save, files):
    def npy(shape):
        header = {"descr": "<f8", "fortran_order": False, "shape": shape}
        return save.written(np.lib.format.write_array_header_1_0, header)

    def zipped(file, content):
        with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
            archive.writestr("depth.npy", content)

    def tiff_with(name, **options):
        def write(file):
            tifffile.imwrite(file, SLOPE, **options)
            file.seek(0)
            with tifffile.TiffFile(file) as opened:
                opened.pages.first.tags[name].overwrite(60_000)

        return save.written(write)

    png, exr = files["png"][0], files["exr, RGB"][0]
    claims = [
        png[:16] + struct.pack(">II", 4097, 4097) + png[24:],
        b"P5 60000 60000 65535\n",
        npy((60_000, 60_000)),
        npy((4096, 4096, 4)),
        save.written(zipped, npy((60_000, 60_000))),
        tiff_with("ImageWidth"),
        tiff_with("TileWidth", tile=(16, 16)),
        exr.replace(struct.pack("<4i", 0, 0, 23, 15), struct.pack("<4i", 0, 0, 59_999, 15)),
        bytes(MAX_FRAME_BYTES + 1),
    ]
    for content in claims:
        tracemalloc.start()
        with pytest.raises(TooLargeError):
            read_depth(content)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        assert peak < 2**21


def chunk(kind, body):
    return struct.pack(">I", len(body)) + kind + body + struct.pack(">I", zlib.crc32(kind + body))


def test_a_pngs_metadata_is_never_unpacked(files):
    png = files["png"][0]
    np.testing.assert_array_equal(read_depth(png[:33] + chunk(b"ZZZZ", b"libpng would refuse this") + png[33:]), SLOPE)


def test_a_large_png_is_read_unless_its_data_runs_past_its_last_row(save, files):
    noise = np.random.default_rng(0).integers(1, 9999, (480, 640), "u2")
    np.testing.assert_array_equal(read_depth(save.encoded(".png", noise)), noise)
    with pytest.raises(FormatError, match="damaged"):
        read_depth(files["png"][0][:33] + chunk(b"IDAT", zlib.compress(bytes(2**19), 0)) + chunk(b"IEND", b""))


def test_a_large_png_with_a_wrong_checksum_is_refused(save):
    png = bytearray(save.encoded(".png", np.random.default_rng(0).integers(1, 9999, (480, 640), "u2")))
    png[png.rindex(b"IEND") - 5] ^= 1  # the last byte of the chunk before
    with pytest.raises(FormatError, match="damaged"):
        read_depth(bytes(png))


@settings(max_examples=400)
@given(st.data(), st.lists(st.tuples(st.integers(0, 400), st.integers(0, 255)), min_size=1, max_size=4))
def test_a_damaged_file_gives_a_frame_or_a_refusal(files, data, changes):
    content = bytearray(files[data.draw(st.sampled_from(sorted(files)))][0])
    for place, byte in changes:
        content[place % len(content)] = byte
    with contextlib.suppress(InputError):
        assert read_depth(bytes(content), SIZE).ndim == 2
