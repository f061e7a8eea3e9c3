"""The error that a table raises, and the wording that errors and notes share."""

from collections.abc import Iterable


class TableError(ValueError):
    """A table cannot be read as asked. The message says where, and what to do."""


def quoted(text: str) -> str:
    return repr(text if len(text) <= 60 else text[:59] + "…")


def listed(items: Iterable[object], most: int = 6) -> str:
    words = [str(item) for item in items]
    more = f" and {len(words) - most:,} more" if len(words) > most else ""
    return ", ".join(words[:most]) + more


def named(names: Iterable[str], most: int = 6) -> str:
    return listed(map(quoted, names), most)


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}{'' if count == 1 else 's'}"


def in_rows(numbers: Iterable[object]) -> str:
    numbers = list(numbers)
    return f"row{'' if len(numbers) == 1 else 's'} {listed(numbers)}"
