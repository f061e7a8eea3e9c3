"""A page's words as styled runs of text, which can be cut into sentences."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

Script = Literal["", "sub", "super"]

SENTENCE_END = re.compile(r"(?<!\bal)(?<!\be\.g)[.?!][”)]?(?= )")
SMALL_FORMS = {
    "sub": dict(zip("0123456789+−=()ijkmn", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ᵢⱼₖₘₙ", strict=True)),
    "super": dict(zip("0123456789+−=()int⊤T", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾ⁱⁿᵗᵀᵀ", strict=True)),
}


@dataclass(frozen=True)
class Run:
    text: str
    bold: bool = False
    italic: bool = False
    code: bool = False
    script: Script = ""
    link: str = ""
    colour: str = ""  # a name in the palette, where it differs from the paragraph's

    def plain(self) -> str:
        if not self.script:
            return self.text
        forms = SMALL_FORMS[self.script]
        if set(self.text) <= forms.keys():
            return "".join(forms[letter] for letter in self.text)
        mark = "_" if self.script == "sub" else "^"
        return mark + (self.text if len(self.text) == 1 else f"({self.text})")


@dataclass(frozen=True)
class Text:
    runs: tuple[Run, ...] = ()

    @classmethod
    def of(cls, words: str, link: str = "") -> "Text":
        return cls((Run(words, link=link),))

    @classmethod
    def joined(cls, pieces: Iterable["Text"]) -> "Text":
        spaced = [run for piece in pieces for run in (Run(" "), *piece.runs)]
        return cls(tuple(spaced[1:]))

    @cached_property
    def letters(self) -> str:
        return "".join(run.text for run in self.runs)

    @property
    def word_count(self) -> int:
        return self.letters.count(" ") + 1

    def plain(self) -> str:
        """For where there are no styles: w₁, or w_(val) where Unicode has no small letters."""
        merged: list[Run] = []
        for run in self.runs:
            before = merged.pop().text if merged and merged[-1].script == run.script else ""
            merged.append(Run(before + run.text, script=run.script))
        return "".join(run.plain() for run in merged)

    def in_bold(self) -> "Text":
        return Text(tuple(replace(run, bold=True) for run in self.runs))

    def capitalized(self) -> "Text":
        """Unless it starts with a symbol or with code: a capital λ would be another symbol."""
        first, *others = self.runs
        if first.italic or first.code or not first.text[0].isascii():
            return self
        return Text((replace(first, text=first.text[0].upper() + first.text[1:]), *others))

    def without(self, phrase: re.Pattern[str]) -> "Text":
        return Text(tuple(replace(run, text=phrase.sub("", run.text)) for run in self.runs))

    def between(self, start: int, stop: int) -> "Text":
        runs = []
        for run in self.runs:
            if part := run.text[max(start, 0) : max(stop, 0)]:
                runs.append(run if part == run.text else replace(run, text=part))
            start, stop = start - len(run.text), stop - len(run.text)
        return Text(tuple(runs))

    def sentences(self) -> list["Text"]:
        if not self.runs:
            return []
        ends = [end.end() for end in SENTENCE_END.finditer(self.letters)] + [len(self.letters)]
        starts = [0] + [end + 1 for end in ends[:-1]]
        return [self.between(start, end) for start, end in zip(starts, ends, strict=True)]

    def opening(self, words: int) -> "Text":
        """As many whole sentences from the start as have at most `words`, and at least one."""
        return Text.joined(_within(self.sentences(), words))

    def closing(self, words: int) -> "Text":
        """The same, from the end."""
        return Text.joined(reversed(list(_within(reversed(self.sentences()), words))))


def _within(sentences: Iterable[Text], words: int) -> Iterator[Text]:
    for number, sentence in enumerate(sentences):
        words -= sentence.word_count
        if number and words < 0:
            return
        yield sentence
