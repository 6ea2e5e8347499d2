"""Python's values, written as the text that the commands read. The commands check what the text means."""

import contextlib
import itertools
import math
import numbers
import os
import stat
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from fractions import Fraction
from typing import IO, Any, SupportsFloat, SupportsIndex, TypeAlias, TypeGuard

from ._errors import FileError, InputError, LimitError, WrongTypeError

Whole: TypeAlias = SupportsIndex | str
Amount: TypeAlias = SupportsFloat | str
File: TypeAlias = str | bytes | os.PathLike[str] | os.PathLike[bytes]
TextFile: TypeAlias = File | IO[str] | IO[bytes]
Cards: TypeAlias = str | Iterable[Whole] | os.PathLike[str] | IO[str] | IO[bytes]
Counts: TypeAlias = str | Iterable[SupportsIndex] | os.PathLike[str] | IO[str] | IO[bytes]
Log: TypeAlias = TextFile | Iterable[Whole]
Wholes: TypeAlias = Whole | Iterable[SupportsIndex]
Tags: TypeAlias = Iterable[Amount] | Mapping[Any, Amount]

MOST_DIGITS = 200
MOST_ITEMS = 1_000_000
MOST_TEXT_BYTES = 1 << 30


def wrong_type(name: str, wanted: str, value: object) -> WrongTypeError:
    return WrongTypeError(f"{name} must be {wanted}, not {type(value).__name__}")


def is_file_object(value: object) -> bool:
    return callable(getattr(value, "read", None))


def is_path(value: object) -> TypeGuard[File]:
    return isinstance(value, str | bytes | os.PathLike)


def is_frame(value: object) -> bool:
    return hasattr(value, "columns") and hasattr(value, "to_csv")


def is_series(value: object) -> bool:
    return hasattr(value, "index") and hasattr(value, "to_frame") and getattr(value, "ndim", 0) == 1


def is_list(value: object) -> bool:
    """Going through a mapping would lose its values, a set its order and its repeats, and a frame its cells."""
    if type(value) is list:
        return True
    if is_path(value) or isinstance(value, bytearray | Mapping | Set) or is_file_object(value) or is_frame(value):
        return False
    return isinstance(value, Iterable) and getattr(value, "ndim", 1) > 0


def items(name: str, wanted: str, value: Any) -> list[Any]:
    if not is_list(value):
        raise wrong_type(name, wanted, value)
    taken = list(itertools.islice(value, MOST_ITEMS + 1))
    if len(taken) > MOST_ITEMS:
        raise LimitError(f"{name}: past the limit of {MOST_ITEMS} items")
    return taken


def utf8(name: str, text: str) -> bytes:
    try:
        return text.encode()
    except UnicodeEncodeError:
        raise InputError(f"{name}: the text holds half of a surrogate pair, which is not a character") from None


def truth(name: str, value: object) -> bool:
    # NumPy's truth values are not Python's.
    if not isinstance(value, bool) and getattr(value, "dtype", None) != "bool" or getattr(value, "ndim", 0):
        raise wrong_type(name, "True or False", value)
    return bool(value)


def _too_long(name: str) -> LimitError:
    return LimitError(f"{name}: past the limit of {MOST_DIGITS} digits")


def _digits(name: str, number: int) -> str:
    if number.bit_length() > MOST_DIGITS * math.log2(10):
        raise _too_long(name)
    return str(number)


def _fraction(name: str, wanted: str, value: object) -> Fraction:
    if isinstance(value, bool) or not isinstance(value, numbers.Real | Decimal):
        raise wrong_type(name, wanted, value)
    if isinstance(value, numbers.Rational):
        return Fraction(int(value.numerator), int(value.denominator))
    # A float stands for the decimal that it prints as, so that 0.01 is 1/100.
    decimal = Decimal(str(value))
    if not decimal.is_finite():
        raise InputError(f"{name} must be {wanted}, not {value}")
    if abs(decimal.adjusted()) > MOST_DIGITS or len(decimal.as_tuple().digits) > MOST_DIGITS:
        raise _too_long(name)
    return Fraction(decimal)


def amount(name: str, value: object) -> str:
    if isinstance(value, str):
        return value
    number = _fraction(name, "a number", value)
    top = _digits(name, number.numerator)
    return top if number.denominator == 1 else f"{top}/{_digits(name, number.denominator)}"


def _integer(name: str, value: object) -> str:
    if type(value) is int and -MOST_ITEMS < value < MOST_ITEMS:
        return str(value)
    number = _fraction(name, "a whole number", value)
    if number.denominator != 1:
        raise InputError(f"{name} must be a whole number, not {amount(name, number):.40}")
    return _digits(name, number.numerator)


def whole(name: str, value: object) -> str:
    return value if isinstance(value, str) else _integer(name, value)


def packs(name: str, value: object) -> str:
    return "inf" if isinstance(value, float) and value == math.inf else whole(name, value)


def word(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise wrong_type(name, "a string", value)
    return value


def whole_list(name: str, value: object) -> str:
    each = f"each item of {name}"
    return ",".join([_integer(each, item) for item in items(name, "a list of whole numbers", value)])


def value_labels(count: int) -> list[list[str]]:
    """The ways in which pandas may label so many values, in order from the ace up."""
    numbered = [str(value) for value in range(count + 1)]
    return [numbered[:-1], numbered[1:], ["A", *numbered[2:]]]


def _check_order(name: str, value: Any) -> None:
    if is_series(value) and list(map(str, value.index)) not in value_labels(len(value)):
        raise InputError(
            f"{name}: the index of the Series does not run from the ace up; "
            "put it in order, as with reindex(range(1, 11), fill_value=0), or pass its tolist()"
        )


def counts(name: str, value: object) -> str:
    _check_order(name, value)
    return whole_list(name, value)


def wholes(name: str, value: object) -> str:
    return whole(name, value) if isinstance(value, str | numbers.Number) else whole_list(name, value)


def pair(separator: str, name: str, value: object) -> str:
    return value if isinstance(value, str) else whole_list(name, value).replace(",", separator)


def tags(separator: str, name: str, value: object) -> str:
    """Numbers, or numbers by name or by another number."""
    if isinstance(value, str):
        return value
    if isinstance(value, Mapping):
        return ";".join(f"{amount(name, key)}{separator}{amount(name, item)}" for key, item in value.items())
    _check_order(name, value)
    return ";".join(amount(name, item) for item in items(name, "a string, a list or a dict", value))


def _may_be_tally(series: Any) -> bool:
    """As value_counts() and groupby() give, with the cards in the index."""
    labelled = series.name == "count" or series.index.name is not None or series.index.dtype.kind not in "iuM"
    return labelled and series.dtype.kind in "iuf"


def card_list(name: str, value: object, separator: str = ", ") -> str:
    if is_series(value) and _may_be_tally(value):
        raise InputError(f"{name}: the numbers of this Series may be counts; if they are cards, pass its tolist()")
    cards = items(name, "a string or a list of cards", value)
    for index, card in enumerate(cards):
        if not isinstance(card, str):
            cards[index] = _integer(f"{name}[{index}], if it is not a string,", card)
        elif "#" in card or not card.strip():
            # Either would drop cards without a word.
            raise InputError(f"{name}[{index}] is {card!r:.40}, which is not a card")
    return separator.join(cards)


def path(name: str, value: object) -> bytes:
    if not is_path(value):
        raise wrong_type(name, "a path", value)
    try:
        encoded = os.fsencode(value)
    except UnicodeEncodeError:
        raise InputError(f"{name}: this system cannot have a file of that name") from None
    if b"\0" in encoded:
        raise InputError(f"{name}: a file's name cannot hold a null character")
    # To the commands, - is standard input and @ marks a file.
    return b"./" + encoded if encoded == b"-" or encoded.startswith(b"@") else encoded


def marked_utf8(name: str, text: str) -> bytes:
    """The byte order mark overrules `encoding`, which is for files alone."""
    return utf8(name, "\ufeff" + text.removeprefix("\ufeff"))


def _read(name: str, file: Any) -> object:
    try:
        return file.read(1 << 20)
    except UnicodeError as error:
        raise InputError(f"{name}: {error}; pass the file's path, or open it in binary mode") from error
    except (OSError, ValueError) as error:
        raise FileError(f"{name}: cannot read the open file: {error}") from error


def piped(name: str, file: bytes) -> bytes | None:
    """All that a pipe or a terminal gives. Only Python can wait for it and still heed Ctrl-C."""
    with contextlib.suppress(OSError):  # the command will say why it cannot read the file
        if stat.S_IFMT(os.stat(file).st_mode) in (stat.S_IFIFO, stat.S_IFCHR):
            with open(file, "rb") as stream:
                return contents(name, stream)
    return None


def contents(name: str, file: Any) -> bytes:
    parts: list[Any] = []
    size = 0
    while part := _read(name, file):
        if not isinstance(part, str | bytes):
            raise wrong_type(f"what is read from {name}", "text or bytes", part)
        parts.append(part)
        size += len(part)
        if size > MOST_TEXT_BYTES:
            raise LimitError(f"{name}: an open file may hold at most 1 GiB; pass its path instead")
    return marked_utf8(name, "".join(parts)) if parts and isinstance(parts[0], str) else b"".join(parts)
