"""The commands speak of a command line. This puts their messages and their help in Python's terms."""

import keyword
import re

from . import _native

COMMANDS = _native.commands()


def identifier(name: str) -> str:
    """The name in Python of an option, a command or a field."""
    word = re.sub("[- ]", "_", name.removeprefix("--"))
    return word + "_" if keyword.iskeyword(word) else word


_VALUES = {name: value for _, _, options in COMMANDS for name, _, value, *_ in options if name.startswith("--")}

_PHRASES = {
    "put @ in front of it": "pass it as a pathlib.Path",
    "; or @FILE": "; or a pathlib.Path to a file of them",
    "--help has an example": "help() lists the keywords",
    "; - is standard input": "",
    ", or - for standard input": "",
    "; it may be repeated": "; a list gives several",
    "the same command": "the same call",
    "the command that began it": "the call that began it",
    "(table build --from)": "(from_ of refait.table_build)",
}


def _any_of(words: list[str]) -> str:
    return "|".join(map(re.escape, sorted(words, key=len, reverse=True)))


# The first choice passes over what the user wrote, which messages quote.
_TERMS = re.compile(
    r"(?<!\w)'[^']*'(?!\w)"
    rf"|(?P<phrase>{_any_of(list(_PHRASES))})"
    rf"|(?<=\()refait (?P<command>{_any_of([words for words, _, _ in COMMANDS])})(?=\))"
    rf"|(?<![\w/.-])(?P<option>{_any_of(list(_VALUES))})(?![\w/-]|\.\w)"
    r"(?: (?:(?P<number>\d+(?![\d/,]))|(?P<text>(?:\d[\d/,]*\d|auto|en|fr|it)\b)|(?P<unknown>[A-Z]+\b)))?"
)


def _term(found: re.Match[str]) -> str:
    if found["phrase"]:
        return _PHRASES[found["phrase"]]
    if found["command"]:
        return "refait." + identifier(found["command"])
    if not found["option"]:
        return found[0]
    name = identifier(found["option"])
    if not _VALUES[found["option"]]:
        return f"{name}=True" + found[0].removeprefix(found["option"])
    if found["text"]:
        return f'{name}="{found["text"]}"'
    value = found["number"] or found["unknown"]
    return f"{name}={value}" if value else name


def in_keywords(message: str) -> str:
    return _TERMS.sub(_term, message)
