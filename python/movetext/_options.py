"""Checks the arguments that several functions share."""

from __future__ import annotations

import functools
import os
from collections.abc import Iterable
from typing import NoReturn, TypedDict, Union

from . import _core
from ._findings import warn

Path = Union[str, bytes, "os.PathLike[str]", "os.PathLike[bytes]"]
Paths = Union[Path, Iterable[Path]]


class Options(TypedDict, total=False):
    """The tools' reading options, which `read`, `parse`, `validate` and `table` take as keywords."""

    variant: str | None
    """The rules for records that name none."""
    rules: Paths | None
    """Files that define further variants."""
    encoding: str | None
    """In place of detection."""
    language: str | None
    """The piece letters, such as "de", in place of detection."""
    strict: bool
    """Report style too."""
    lenient: bool
    """Accept set-ups without kings and illegal moves that were really played, with a warning."""
    select: str | int | None
    """The games of each file by their numbers, such as "3,7-9"."""
    shard: str | None
    """Only part K of N, written "K/N"."""
    ignore: str | Iterable[str] | None
    """The codes of findings to leave out."""
    jobs: int | None
    """Threads; all cores by default."""


class Native:
    """Holds a part of the compiled module, and so cannot go to another process."""

    __slots__ = ()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a movetext.{type(self).__name__} cannot be pickled; pass on its text, or read by shards")


def file_name(path: Path) -> bytes:
    name = os.fsencode(path)
    if b"\0" in name or not name:
        raise _core.Error(f"{path!r} cannot be the name of a file")
    return name


def file_names(paths: Paths) -> list[bytes]:
    if hasattr(paths, "read"):  # its lines would pass for names
        raise TypeError("give the path of a file, or its text to movetext.parse")
    return [file_name(paths)] if isinstance(paths, (str, bytes, os.PathLike)) else [file_name(path) for path in paths]


def working_folder() -> bytes:
    try:
        return os.getcwdb()
    except OSError:  # it has been removed, which does not matter to other paths
        return b""


def words(given: str | Iterable[str]) -> list[str]:
    """A list as it is, and a text parted at its commas."""
    return [word.strip() for word in given.split(",")] if isinstance(given, str) else list(given)


@functools.cache
def built_in_catalog() -> _core.Catalog:
    return _core.load_rules([])[0]


def catalog(rules: Paths | None) -> _core.Catalog:
    if rules is None:
        return built_in_catalog()
    loaded, problems = _core.load_rules(file_names(rules))
    warn(problems, stacklevel=3)
    return loaded


def variants(rules: Paths | None = None) -> list[str]:
    """The names of all games, with those that the rules files define."""
    return catalog(rules).variants()


def read_options(given: Options) -> _core.Options:
    for name in sorted(given.keys() - Options.__annotations__.keys()):
        raise TypeError(f"there is no option {name!r}; the reading options are {', '.join(Options.__annotations__)}")
    select = given.get("select")
    return _core.Options(
        catalog(given.get("rules")), given.get("variant") or "", given.get("encoding") or "",
        given.get("language") or "", given.get("strict", False), given.get("lenient", False),
        "" if select is None else str(select), given.get("shard") or "", words(given.get("ignore") or []),
        given.get("jobs") or 0, working_folder())
