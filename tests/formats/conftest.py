"""One frame and one camera, saved as each format's own tools save them."""

import io
import json
from types import SimpleNamespace

import cv2
import numpy as np
import OpenEXR
import pytest
import tifffile


def written(write, *values, **options):
    write(file := io.BytesIO(), *values, **options)
    return file.getvalue()


def encoded(suffix, image):
    return cv2.imencode(suffix, image)[1].tobytes()


def exr(**channels):
    return written(OpenEXR.File({"compression": OpenEXR.ZIP_COMPRESSION}, channels).write)


def depth_files(mm):
    """By name: the file, and its units per millimetre."""
    (height, width), metres = mm.shape, (mm / 1000).astype("f4")
    size, big_endian = b"%d %d" % (width, height), mm.astype(">u2").tobytes()
    in_mm = {
        "png": encoded(".png", mm),
        "png, three channels": encoded(".png", np.dstack([mm] * 3)),
        "png, with alpha": encoded(".png", np.dstack([mm] * 3 + [np.full_like(mm, 65535)])),
        "png, NYU": encoded(".png", np.dstack([mm % 256, mm // 256, mm * 0]).astype("u1")),
        "pgm": encoded(".pgm", mm),
        "pgm, own maxval": b"P5\n# depth\n%s\n%d\n" % (size, max(mm.max(), 256)) + big_endian,
        "pgm, CRLF": b"P5\r\n%s\r\n65535\r\n" % size + big_endian,
        "pgm, plain": b"P2 %s 10000\n" % size + " ".join(map(str, mm.ravel().tolist())).encode(),
        "tiff, LZW": encoded(".tiff", mm),
        "tiff, big-endian int32": written(tifffile.imwrite, mm.astype(">i4"), byteorder=">"),
        "tiff, planes": written(tifffile.imwrite, np.stack([mm] * 3), photometric="rgb", planarconfig="separate"),
        "npy": written(np.save, mm),
        "npy, big-endian Fortran": written(np.save, np.asfortranarray(mm.astype(">i8"))),
        "npy, float H×W×1": written(np.save, mm[..., None].astype("f8")),
        "npz": written(np.savez_compressed, depth=mm),
        "raw": mm.astype("<u2").tobytes(),
    }
    in_metres = {
        "tiff, float tiles": written(tifffile.imwrite, metres, tile=(64, 64), compression="zlib", predictor=True),
        "exr, Z beside colour": exr(Z=metres, R=metres * 2, G=metres * 3, B=metres * 4),
        "exr, RGB": exr(R=metres, G=metres, B=metres),
        "npy, metres": written(np.save, metres),
        "raw, float": metres.tobytes(),
    }
    return {name: (file, 1) for name, file in in_mm.items()} | {name: (file, 0.001) for name, file in in_metres.items()}


def opencv(suffix, **values):
    storage = cv2.FileStorage(suffix, cv2.FILE_STORAGE_WRITE | cv2.FILE_STORAGE_MEMORY)
    for name, value in values.items():
        storage.write(name, value)
    return storage.releaseAndGetString()


def camera_files(fx, fy, cx, cy, d=(0.0,) * 5):
    """For frames of 640×480. With distortion, only the formats that can hold it."""
    k, d = [fx, 0.0, cx, 0.0, fy, cy, 0.0, 0.0, 1.0], list(d)
    matrix, size = np.reshape(k, (3, 3)), {"width": 640, "height": 480}
    storage = {"image_width": 640, "image_height": 480, "camera_matrix": matrix, "distCoeffs": np.array([d])}
    roi = "binning_x: 0\nbinning_y: 0\nroi:\n  x_offset: 0\n  y_offset: 0\n  height: 0\n  width: 0\n---\n"
    echo = "header:\n  stamp:\n    sec: {}\n  frame_id: depth\nheight: 480\nwidth: 640\ndistortion_model: plumb_bob\n"
    blocks = "".join(f"{key}:\n" + "".join(f"- {x}\n" for x in values) for key, values in (("d", d), ("k", k)))
    files = {
        "ros": f"image_width: 640\nimage_height: 480\ncamera_name: depth\ncamera_matrix:\n  rows: 3\n  cols: 3\n"
        f"  data: {k}\ndistortion_model: plumb_bob\ndistortion_coefficients:\n  rows: 1\n  cols: 5\n  data: {d}\n",
        "ros 1, echoed": "".join(echo.format(second) + f"D: {d}\nK: {k}\n" + roi for second in (1, 2)),
        "ros 2, echoed": echo.format(1) + blocks + roi,
        "opencv yaml": opencv(".yml", **storage),
        "opencv xml": opencv(".xml", **storage),
        "opencv json": opencv(".json", **storage),
        "realsense": json.dumps(
            size | {"fx": fx, "fy": fy, "ppx": cx, "ppy": cy, "model": "distortion.brown_conrady", "coeffs": d}
        ),
    }
    rectified = size | {"fx": fx, "fy": fy, "ppx": cx, "ppy": cy}
    pinhole = {
        "open3d": json.dumps(size | {"intrinsic_matrix": matrix.T.ravel().tolist()}),
        "bop": json.dumps({str(image): {"cam_K": k, "cam_t_w2c": [image, 0, 0]} for image in range(3)}),
        "viewer json": json.dumps(
            {f"rectified.2.{key}": str(value) for key, value in rectified.items()}
            | {f"rectified.12.{key}": "400" if key in size else "0" for key in rectified}
        ),
        "viewer csv": f"Frame Info: \nType,Depth\nResolution x,640\nResolution y,480\n\nIntrinsic:,\nFx,{fx}\nFy,{fy}\n"
        f"PPx,{cx}\nPPy,{cy}\nDistorsion,Brown Conrady\n",
        "text": written(np.savetxt, matrix, header="K: depth").decode(),
        "csv": written(np.savetxt, matrix, delimiter=",", fmt="%s").decode(),
    }
    texts = {name: text.encode() for name, text in (files if any(d) else files | pinhole).items()}
    return texts if any(d) else texts | {"npy": written(np.save, matrix)}


@pytest.fixture(scope="session")
def save():
    """The functions above: test modules can't import them."""
    return SimpleNamespace(
        written=written, encoded=encoded, exr=exr, opencv=opencv, depth_files=depth_files, camera_files=camera_files
    )


@pytest.fixture(scope="session")
def expected(shared):
    """The right reading of each real file, by its path."""
    entries = json.loads((shared / "formats/expected.json").read_text())
    return {shared / "formats" / name: entry for name, entry in entries.items()}
