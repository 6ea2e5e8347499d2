"""A command's options as keywords. The name of an option's value says which of Python's values it takes."""

import difflib
import json
import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from . import _process, _shoes, _values
from ._errors import Error, InputError, WrongTypeError
from ._wording import COMMANDS, identifier, in_keywords


class Arguments:
    """What one call hands to its command."""

    __slots__ = ("attached", "given")

    def __init__(self) -> None:
        self.given: list[tuple[bytes, bytes]] = []
        self.attached: list[tuple[bytes, bytes]] = []

    def attach(self, name: str, text: bytes) -> bytes:
        """Gives text in memory a file's name."""
        stem = f"<{name}".encode()
        earlier = sum(file.startswith(stem) for file, _ in self.attached)
        file = stem + (b" %d>" % (earlier + 1) if earlier else b">")
        self.attached.append((file, text))
        return file


# Takes the keyword, its value and the call's arguments. Gives the option's text, or None to leave the option out.
Write = Callable[[str, Any, Arguments], bytes | None]


def _as_text(write: Callable[[str, Any], str]) -> Write:
    return lambda name, value, _: _values.utf8(name, write(name, value))


def _flag(name: str, value: object, _: Arguments) -> bytes | None:
    return b"true" if _values.truth(name, value) else None


def _path(name: str, value: object, _: Arguments) -> bytes:
    return _values.path(name, value)


def text_file(name: str, value: object, arguments: Arguments) -> bytes:
    if _values.is_file_object(value):
        return arguments.attach(name, _values.contents(name, value))
    file = _values.path(name, value)
    if (text := _values.piped(name, file)) is not None:
        arguments.attached.append((file, text))
    return file


def _log(name: str, value: object, arguments: Arguments) -> bytes:
    if _values.is_list(value):
        return arguments.attach(name, _values.marked_utf8(name, _values.card_list(name, value, " ")))
    return text_file(name, value, arguments)


def _listed_shoes(name: str, value: object, arguments: Arguments) -> bytes:
    if _values.is_path(value) or _values.is_file_object(value):
        return text_file(name, value, arguments)
    return arguments.attach(name, _shoes.list_text(name, value))


def _typed_or_file(write_list: Callable[[str, Any], str], name: str, value: object, arguments: Arguments) -> bytes:
    if not isinstance(value, str):
        if isinstance(value, os.PathLike) or _values.is_file_object(value):
            return b"@" + text_file(name, value, arguments)
        value = write_list(name, value)
    # Text from a stranger must never open a file.
    if value.startswith("@") or value == "-":
        raise InputError(f"{name}: a string cannot name a file; pass it as a pathlib.Path")
    return _values.utf8(name, value)


_WHOLE = "Whole", _as_text(_values.whole)
_AMOUNT = "Amount", _as_text(_values.amount)
_WHOLES = "Wholes", _as_text(_values.wholes)

# The type and the writer, by the option's own name or else by the name of its value.
_KINDS: dict[str, tuple[str, Write]] = {
    **dict.fromkeys(["N", "K", "M", "S", "SIZE", "N|stays"], _WHOLE),
    **dict.fromkeys(["SHARE", "C", "--any-tie-pays", "--named-tie-pays", "--bankroll", "--max-seconds"], _AMOUNT),
    **dict.fromkeys(["X[,X']", "X[,X',...]", "N1,N2,..."], _WHOLES),
    "N|inf": ("Whole | float", _as_text(_values.packs)),
    "NAME": ("str", _as_text(_values.word)),
    "WxH": ("str | tuple[int, int]", _as_text(partial(_values.pair, "x"))),
    "I/N|auto": ("str | tuple[int, int]", _as_text(partial(_values.pair, "/"))),
    "TAGS": ("Tags", _as_text(partial(_values.tags, "="))),
    "RAMP": ("str | Mapping[Any, Amount]", _as_text(partial(_values.tags, ":"))),
    "CARDS": ("Cards", partial(_typed_or_file, _values.card_list)),
    "X1,...,X10": ("Counts", partial(_typed_or_file, _values.counts)),
    "SHOES": ("TextFile | Iterable[Any]", _listed_shoes),
}

# These shape what the program prints.
_NOT_KEYWORDS = {"--format", "--verbose", "--decimal-comma", "--split-fractions"}
_HELP = {
    "--digits": "Decimal places in the result's text, and in its estimates",
    "--exact": "Fractions instead of decimals in the result's text",
    "--quiet": "No warnings",
    "--bands": "Group the coups by cards left: up to the first of these numbers, up to the second, and so on",
}


def _help(option: str, value: str, text: str) -> str:
    """The program's help may call the value N or K."""
    text = _HELP.get(option) or in_keywords(text)
    return re.sub(rf"\b{value}\b", identifier(option), text) if len(value) == 1 else text


def _kind(option: str, value: str, reads_text: bool) -> tuple[str, Write]:
    if value == "FILE" or not option.startswith("--"):
        if not reads_text:
            return "File", _path
        return ("Log", _log) if option in ("--log", "FILE") else ("TextFile", text_file)
    if not value:
        return "bool", _flag
    return _KINDS.get(option) or _KINDS.get(value) or (f"Literal{json.dumps(value.split('|'))}", _as_text(_values.word))


@dataclass(frozen=True)
class Keyword:
    name: str
    annotation: str
    help: str
    option: bytes = b""  # empty for one that Python's side reads
    write: Write = _flag
    several: bool = False
    required: bool = False
    default: object = None

    def add(self, value: object, arguments: Arguments) -> None:
        if self.several and _values.is_list(value):
            value = _values.items(self.name, "", value)
            # Strings in a list are the cards of one log.
            if self.write is not _log or all(
                isinstance(item, os.PathLike) or _values.is_file_object(item) for item in value
            ):
                arguments.given += [(self.option, self.write(self.name, item, arguments) or b"") for item in value]
                return
        text = self.write(self.name, value, arguments)
        if text is not None:
            arguments.given.append((self.option, text))

    def add_files(self, files: tuple[object, ...], arguments: Arguments) -> None:
        before = len(arguments.given)
        for file in files:
            self.add(file, arguments)
        if self.required and len(arguments.given) == before:
            raise WrongTypeError(f"{self.name}: give at least one")


class Command:
    def __init__(self, words: str, *operands: str, summary: str = "", has_text: bool = True) -> None:
        """`operands` are the names that Python gives to the command's files."""
        self.index = [words for words, _, _ in COMMANDS].index(words)
        _, own_summary, options = COMMANDS[self.index]
        self.summary = summary or own_summary
        self.name = identifier(words)
        self.keywords: dict[str, Keyword] = {}
        self.operands: list[Keyword] = []
        for option, declared, value, help_text, repeats, reads_text in options:
            if option in _NOT_KEYWORDS or (option in ("--digits", "--exact") and not has_text):
                continue
            operand = not option.startswith("--")
            annotation, write = _kind(option, value, reads_text)
            keyword = Keyword(
                name=operands[len(self.operands)] if operand else identifier(option),
                annotation=f"{annotation} | Iterable[{annotation}]" if repeats else annotation,
                help=_help(option, value, help_text),
                option=option.encode(),
                write=write,
                required=operand and not declared.startswith("["),
                several=repeats or "..." in declared,
                default=False if write is _flag else None,
            )
            if operand:
                self.operands.append(keyword)
            else:
                self.keywords[keyword.name] = keyword

    def arguments(self, keywords: Mapping[str, object]) -> Arguments:
        arguments = Arguments()
        for name, value in keywords.items():
            keyword = self.keywords.get(name)
            if keyword is None:
                raise unknown_keyword(f"{self.name}()", name, list(self.keywords))
            if value is not None:
                keyword.add(value, arguments)
        if _process.forked_during_a_call:
            if self.name.startswith(("table", "cache")) or keywords.get("table") is not None:
                raise Error(_process.NO_DATABASES)
            arguments.given.append((b"--no-cache", b"true"))
        return arguments


def unknown_keyword(owner: str, name: object, known: list[str]) -> WrongTypeError:
    likely = difflib.get_close_matches(str(name), known, n=1)
    return WrongTypeError(
        f"{owner} has no keyword {name!r:.60}" + "".join(f"; did you mean {word!r}?" for word in likely)
    )
