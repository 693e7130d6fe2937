"""Runs first in the bundle, so that a program that it starts, such as the file manager, loads none of its libraries."""

import os
import sys

os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"  # a worker, or the reopened window, sets itself up afresh
if sys.platform == "linux":
    os.environ["LD_LIBRARY_PATH"] = os.environ.pop("LD_LIBRARY_PATH_ORIG", "")
