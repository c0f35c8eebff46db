"""Calls a Python Checkers.compute on each position of a file; answers go to descriptor 3.

Arguments: SOURCE CASES shared|isolated. An isolated case gets a module of its own.
"""

import os
import sys
from types import CodeType, FunctionType, ModuleType
from typing import Any


def load(code: CodeType) -> Any:
    """Runs the source as a fresh module, and returns its class."""
    module = sys.modules["solution"] = ModuleType("solution")
    module.__file__ = code.co_filename
    try:
        exec(code, vars(module))  # noqa: S102
    except (Exception, SystemExit):
        # Test code below the class may exit, or find no input to read.
        if "Checkers" not in vars(module):
            raise
    return module.Checkers


def call(checkers: Any, start: str, pieces: "tuple[str, ...]") -> object:
    compute = checkers.compute
    # A static method, whether or not it is marked as one.
    if isinstance(compute, FunctionType) and compute.__code__.co_argcount == 2:
        return compute(start, pieces)
    return checkers().compute(start, pieces)


def main(source_path: str, cases_path: str, mode: str) -> None:
    with open(source_path, "rb") as source:
        code = compile(source.read(), source_path, "exec")
    sys.argv = [source_path]
    checkers = None
    with open(cases_path, encoding="ascii") as cases:
        for line in cases:
            if checkers is None or mode == "isolated":
                checkers = load(code)
            start, *pieces = line.split()
            answer = str(call(checkers, start, tuple(pieces)))
            os.write(3, ("".join(answer.split()) + "\n").encode())


if __name__ == "__main__":
    main(*sys.argv[1:])
