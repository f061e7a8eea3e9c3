"""What one cell's text says: nothing, a date, or the same thing as another cell."""

import re
import unicodedata

_PLAIN = re.compile(r"[!-~]*")
_INVISIBLE = dict.fromkeys(map(ord, "\0\u200b\u200e\u200f\ufeff"))

# These mean "no value" in any column. The second set could be a category, so only among numbers.
_EMPTY = re.compile(r"|n/?a|n\.a\.?|nan|null|<na>|\?|#(n/a|div/0!|[a-z]+[!?])", re.IGNORECASE)
_NO_NUMBER = re.compile(r"none|missing|unknown|[-–—.]+", re.IGNORECASE)

_MONTH = (
    r"(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?"
    r"|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?)\.?"
)
_DAY = r"\d\d?(st|nd|rd|th|\.)?"
_TIME = r"\d\d?:\d\d(:\d\d([.,]\d+)?)? ?([ap]m)? ?(z|utc|[-+]\d\d:?\d\d)?"
_DATE = re.compile(
    rf"""([a-z]+day,?\ |[a-z]{{3}},\ )?
    ( \d{{4}}[-/.]\d\d?[-/.]\d\d? | \d\d?[-/.]\d\d?[-/.](\d\d|\d{{4}})
    | \d{{4}}[-/]\d\d | \d\d?/\d{{4}} | \d{{4}}年\d\d?月(\d\d?日)?
    | {_DAY}[-\ ]?{_MONTH}(,?[-\ ]?\d{{2,4}})? | {_DAY}[-\ ][^\W\d]{{3,9}}\.?[-\ ]\d{{4}}
    | {_MONTH}[-\ ]({_DAY},?\ )?\d{{1,4}}
    )(,?[t\ ]{_TIME.replace(" ", "[ ]")})? | {_TIME.replace(" ", "[ ]")}""",
    re.IGNORECASE | re.VERBOSE,
)


def tidy(row: list[str]) -> list[str]:
    """The cells with single spaces, none at either end, and each accent in one form."""
    if _PLAIN.fullmatch("".join(row)):
        return row
    spaced = (" ".join(cell.translate(_INVISIBLE).split()) for cell in row)
    return [unicodedata.normalize("NFC", cell) for cell in spaced]


def key(text: str) -> str:
    """What two spellings of one name or category have in common."""
    folded = unicodedata.normalize("NFKC", text).casefold().replace("_", " ")
    return " ".join(folded.split()).rstrip(".") or text


def is_empty(cell: str) -> bool:
    return bool(_EMPTY.fullmatch(cell))


def is_empty_number(cell: str) -> bool:
    return is_empty(cell) or bool(_NO_NUMBER.fullmatch(cell))


def is_date(cell: str) -> bool:
    return bool(_DATE.fullmatch(cell))
