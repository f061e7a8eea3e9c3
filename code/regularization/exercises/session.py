"""Run the text of a learner's editor, for the practice page."""

import linecache
import re
import traceback
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from .checker import check

LEARNER = "your code for "  # how the file name of a learner's code starts
MOST_CHARACTERS = 4_000  # of a message, which may quote the learner's own values


def check_code(name: str, code: str, given: Sequence[str]) -> dict[str, Any]:
    """The verdict on the function `name` in `code`, which can call what `given` defines."""
    course: dict[str, Any] = {"__name__": "course", "np": np}
    for solution in given:
        exec(solution, course)
    try:
        verdict = check(define(name, code, course))
        passed, message = verdict.passed, verdict.message
    except BaseException as error:  # a learner may call exit()
        passed, message = False, explain(error)
    return {"passed": passed, "message": message[:MOST_CHARACTERS]}


def define(name: str, code: str, given: Mapping[str, Any]) -> Any:
    """Run `code` in a new namespace, so that nothing lingers from an earlier version of it."""
    filename = LEARNER + name
    linecache.cache[filename] = (len(code), None, [f"{x}\n" for x in code.split("\n")], filename)
    namespace = {**given, "np": np, "__name__": "__main__"}
    exec(compile(code, filename, "exec"), namespace)
    function = namespace.get(name)
    if not callable(function):
        raise NameError(f"there is no function named {name}. Keep the line def {name}(…):")
    function.__name__ = name  # it selects the exercise, and a lambda has another
    return function


def explain(error: BaseException) -> str:
    """The error, and the last of the learner's own lines on the way to it."""
    places = [(f.filename, f.lineno) for f in traceback.extract_tb(error.__traceback__)]
    detail = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or "", error.lineno))
        detail = error.msg
        if re.search(r"\blambda\b", error.text or ""):
            detail += ". Python reserves the word lambda, which is why the argument is lambda_"
    message = f"{type(error).__name__}: {detail}".removesuffix(": ")
    if isinstance(error, ModuleNotFoundError):
        message += ". This page has NumPy and Python's standard library."
    for filename, number in reversed(places):
        if filename.startswith(LEARNER) and number:
            line = linecache.getline(filename, number).strip()
            message = f"Python stopped at line {number} of {filename}:\n    {line}\n{message}"
            break
    return message[:MOST_CHARACTERS]
