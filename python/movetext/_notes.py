"""Comments and NAGs that have been set, but are not yet in the compiled game."""

from __future__ import annotations

import re

from . import _core

Way = tuple[tuple[int, int], ...]  # for each step down, the index of a move and that of one of its variations
Place = tuple[Way, int]  # a line, and the number of its moves that have been played

SAFE_SIZE = 1 << 20  # a comment may be this long, and a game 16 times as long


class Notes:
    """Each change to a compiled game replays it. So notes that cannot be refused wait here until something needs them,
    and a loop over the moves takes linear time."""

    __slots__ = ("core", "comments", "nags", "_room")

    def __init__(self, core: _core.Game) -> None:
        self.core = core
        self.comments: dict[Place, tuple[str, ...]] = {}
        self.nags: dict[Place, tuple[int, ...]] = {}
        self._room = 0  # the first note is not kept waiting, which shows that the game can be changed

    def applied(self) -> _core.Game:
        if self.comments or self.nags:
            self.core = self.core.with_notes(self.comments, self.nags)
            self.comments, self.nags = {}, {}
        return self.core

    def set_comments(self, place: Place, comments: tuple[str, ...]) -> None:
        tidy = tuple(filter(None, (re.sub("[ \t\r\n]+", " ", comment).strip(" ") for comment in comments)))
        if all(map(str.isprintable, tidy)) and self._takes(sum(len(comment.encode()) + 10 for comment in tidy)):
            self.comments[place] = tidy
        else:
            self._apply_now(self.applied().with_notes({place: comments}, {}))

    def set_nags(self, place: Place, nags: tuple[int, ...]) -> None:
        if all(type(nag) is int and 0 < nag < 256 for nag in nags) and self._takes(5 * len(nags)):
            self.nags[place] = nags
        else:
            self._apply_now(self.applied().with_notes({}, {place: nags}))

    def _takes(self, size: int) -> bool:
        self._room -= size + 1
        return self._room > 0

    def _apply_now(self, core: _core.Game) -> None:
        self.core = core
        self._room = SAFE_SIZE if len(core.source()) < 2 * SAFE_SIZE else 0
