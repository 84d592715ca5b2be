"""Holds the module to the names and arguments that each release in tests/compatibility offered."""

import inspect

import movetext
from tools import ROOT, ToolTest


def arguments_of(name, thing):
    """Each with its place, unless it is only a keyword."""
    if inspect.isfunction(thing):
        for place, argument in enumerate(inspect.signature(thing).parameters.values()):
            yield f"{name} {argument.name}" + ("" if argument.kind >= argument.KEYWORD_ONLY else f" {place}")


def python_names():
    for name in movetext.__all__:
        thing = getattr(movetext, name)
        yield name
        yield from arguments_of(name, thing)
        if not inspect.isclass(thing):
            continue
        for member in sorted({*vars(thing), *getattr(thing, "__annotations__", ())}):
            if not member.startswith("_"):
                yield f"{name}.{member}"
                yield from arguments_of(f"{name}.{member}", vars(thing).get(member))
        if name in ("Game", "Position", "Writer"):
            yield from arguments_of(name, thing.__init__)


class Releases(ToolTest):
    def test_nothing_that_was_offered_is_gone(self):
        lists = list((ROOT / "tests" / "compatibility").glob("*/python.txt"))
        self.assertTrue(lists)
        for path in lists:
            self.assertEqual(set(path.read_text().splitlines()) - set(python_names()), set(), path)
