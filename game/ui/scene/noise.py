"""Give decoration its chance from a hash, so that the same frame always makes the same picture."""


def noise(first: int, second: int = 0) -> float:
    """Hash two integers to a number from 0 up to 1."""
    bits = (first * 374761393 + second * 668265263 + 1013904223) & 0xFFFFFFFF
    bits = ((bits ^ bits >> 13) * 1274126177) & 0xFFFFFFFF
    return ((bits ^ bits >> 16) & 0xFFFF) / 0x10000
