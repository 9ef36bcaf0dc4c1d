"""Options on the wire."""

# Given as text, these are paths, which a server must never open for a caller: they travel as bytes alone.
FILE_OPTIONS = ("camera", "calibration")
