"""Loaded as sitecustomize, so that files beside a script do not stand in for standard modules."""

import os
import sys
from importlib.machinery import ModuleSpec, PathFinder

NAMES = os.environ["CLOVE_STANDARD_MODULES"].split()
# The script's folder joins the path later, unless PYTHONPATH has it too.
FOLDERS = [folder for folder in sys.path if folder != os.environ["CLOVE_SCRIPT_FOLDER"]]


class StandardFirst:
    def find_spec(self, name: str, path: object, target: object = None) -> "ModuleSpec | None":
        return PathFinder.find_spec(name, FOLDERS) if name in NAMES else None


sys.meta_path.insert(0, StandardFirst())
