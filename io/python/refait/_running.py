"""How each kind of command is run, and what it returns."""

from typing import Any

from . import _frames, _values
from ._batch import Batch
from ._errors import InputError, WrongTypeError
from ._keywords import Command, Given, Keyword
from ._listener import Listener
from ._native import Call
from ._results import Listing, Result
from ._signatures import Files, define
from ._tracker import Tracker

_ARRAYS = Keyword("arrays", "bool", "NumPy's arrays of doubles, one for each field, instead of a list", default=False)
_ERRORS = Keyword(
    "errors",
    'Literal["raise", "keep"]',
    "With keep, a refused position gets the field error, and the rest are still answered",
    default="raise",
)

_POSITIONS = Keyword(
    "positions",
    "Iterable[Any] | TextFile",
    "Each is ten counts, ace first, or a dict of the keywords of odds() and a label. "
    "An array, a frame, or a file of JSON Lines or CSV will also do",
)


def _start(command: Command, files: Files, keywords: dict[str, Any]) -> tuple[Given, Listener]:
    listener = Listener(keywords.pop("progress", None), keywords.get("quiet"))
    given = command.given(keywords)
    for index, operand in enumerate(command.operands):
        for file in files[index:] if operand.several else files[index : index + 1]:
            operand.add(file, given)
        if operand.required and operand.field not in dict(given):
            raise WrongTypeError(f"{operand.name}: give at least one")
    return given, listener


def reporting(words: str, result: type[Result]) -> Any:
    command = Command(words)

    def run(files: Files, keywords: dict[str, Any]) -> Result:
        given, listener = _start(command, files, keywords)
        call = Call(command.words, False, False)
        try:
            listener.attend(call.run, given)
        except BaseException as stop:
            # A simulation that is stopped still reports on the tailles that it finished.
            if (fields := call.result()) is not None:
                stop.__dict__["result"] = result(fields)
            raise
        return result(call.result())

    return define(command, result.__name__, run)


def tracking() -> Any:
    command = Command("track", summary="Follow a taille card by card: each line given to enter() gets the odds")

    def run(files: Files, keywords: dict[str, Any]) -> Tracker:
        given, listener = _start(command, files, keywords)
        call = Call(command.words, False, False)
        try:
            listener.attend(call.run, given)
        except BaseException:
            call.close()
            raise
        return Tracker(call, listener)

    return define(command, "Tracker", run)


def _wants_arrays(keywords: dict[str, Any]) -> bool:
    given = keywords.pop("arrays", None)
    wanted = _values.truth("arrays", False if given is None else given)
    if wanted:
        _frames.optional_module("numpy", "arrays=True")  # before the work
    return wanted


def _answers(records: Any, batch: Batch, result: type[Result]) -> Any:
    if isinstance(records, dict):
        batch.warn_of_refusals(list(records.get("error", ())))
        return Result(_frames.arrays(records))
    batch.warn_of_refusals([record["error"] if "error" in record else None for record in records])  # noqa: SIM401
    return Listing(list(map(result, records)))


def batching(odds: type[Result]) -> Any:
    command = Command("batch", summary="The odds of many positions, in order, on all cores", has_text=False)

    def run(files: Files, keywords: dict[str, Any]) -> Any:
        in_arrays = _wants_arrays(keywords)
        errors = keywords.pop("errors", _ERRORS.default)
        if not isinstance(errors, str) or errors not in ("raise", "keep"):
            raise InputError('errors must be "raise" or "keep"')
        progress = keywords.pop("progress", None)
        given = command.given(keywords)
        call = Call(command.words, in_arrays, errors == "keep")
        batch = Batch(call, progress, keywords.get("quiet"))
        batch.take(files[0], errors == "keep", given)
        batch.attend(call.run, given)
        return _answers(call.result(), batch, Result if keywords.get("approximate") else odds)

    return define(command, "Listing[Odds]", run, (_ARRAYS, _ERRORS), [_POSITIONS])


def exporting() -> Any:
    command = Command("table export", summary="Every row of a lookup table", has_text=False)

    def run(files: Files, keywords: dict[str, Any]) -> Any:
        in_arrays = _wants_arrays(keywords)
        given, listener = _start(command, files, keywords)
        call = Call(command.words, in_arrays, False)
        listener.attend(call.run, given)
        rows = call.result()
        return Result(_frames.arrays(rows)) if in_arrays else Listing(list(map(Result, rows)))

    return define(command, "Listing[Result]", run, (_ARRAYS,))
