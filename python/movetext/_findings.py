"""What a reading finds."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal


class InputWarning(UserWarning):
    """Something that a result alone would not show, such as text that was passed over or a field that no game has."""


def warn(messages: Iterable[str], stacklevel: int) -> None:
    for message in messages:
        warnings.warn(message, InputWarning, stacklevel + 1)


@dataclass(frozen=True)
class Finding:
    """A fault or a doubt, with its place. `game` counts from 1 in the file, and is 0 outside any game."""

    severity: Literal["error", "warning", "style"]
    code: str
    message: str
    file: str
    game: int
    line: int
    column: int
    token: str
    suggestions: list[str] = field(hash=False)

    def __str__(self) -> str:
        line = f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message} [{self.code}]"
        return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in line)


@dataclass(frozen=True)
class Summary:
    """The counts of a reading. A game that a filter ruled out by its tags is neither valid nor invalid."""

    files: int
    games: int
    valid: int
    invalid: int
    warnings: int
    plies: int
    failures: list[str] = field(repr=False)
    """A message for each input that could not be read in full."""
    notes: list[str] = field(repr=False)
    """What was also given as an `InputWarning`."""
    findings: list[Finding] = field(default_factory=list, repr=False)
    """From `validate`, in the order of the input."""
