"""Arrays in, arrays out, on CPU or GPU."""
