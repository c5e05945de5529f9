"""Reading standard input in one thread while others load libraries."""

import os
import sys

_STD_INPUT_HANDLE = -10


def take_standard_input() -> int:
    """Return a private descriptor for standard input, and leave the null device in its place.

    NumPy inspects standard input as it loads. Windows makes that wait behind a pending read of the
    same pipe, so the import would last until the other side wrote again.
    """
    private = os.dup(0)
    null = os.open(os.devnull, os.O_RDONLY)
    os.dup2(null, 0)
    os.close(null)
    if sys.platform == "win32":
        import ctypes
        import msvcrt

        # A library with a C runtime of its own asks Windows for the handle.
        handle = ctypes.c_void_p(msvcrt.get_osfhandle(0))
        ctypes.windll.kernel32.SetStdHandle(_STD_INPUT_HANDLE, handle)
    return private
