"""How each kind of command is run, and what it returns."""

from typing import Any

from . import _frames, _values
from ._batch import Batch
from ._errors import InputError
from ._keywords import Arguments, Command, Keyword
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
_MEMORY = Command("odds").keywords["max_memory"]


def _start(command: Command, files: Files, keywords: dict[str, Any]) -> tuple[Arguments, Listener]:
    listener = Listener(keywords.pop("progress", None), keywords.get("quiet"))
    arguments = command.arguments(keywords)
    for index, operand in enumerate(command.operands):
        operand.add_files(files[index:] if operand.several else files[index : index + 1], arguments)
    return arguments, listener


def reporting(words: str, result: type[Result], *operands: str) -> Any:
    command = Command(words, *operands)

    def run(files: Files, keywords: dict[str, Any]) -> Result:
        arguments, listener = _start(command, files, keywords)
        call = Call(False, False)
        try:
            listener.attend(call.run, command.index, arguments.given, arguments.attached)
        except BaseException as stop:
            # A simulation that is stopped still reports on the tailles that it finished.
            if (fields := call.result()) is not None:
                stop.__dict__["result"] = result(fields)
            raise
        return result(call.result())

    return define(command, result.__name__, run)


def tracking(standing: type[Any]) -> Any:
    command = Command("track", summary="Follow a taille card by card: each line given to enter() gets the odds")

    def run(files: Files, keywords: dict[str, Any]) -> Tracker:
        arguments, listener = _start(command, files, keywords)
        call = Call(False, False)
        try:
            listener.attend(call.run, command.index, arguments.given, arguments.attached)
        except BaseException:
            call.close()
            raise
        return Tracker(call, listener, standing)

    return define(command, "Tracker", run)


def _wants_arrays(keywords: dict[str, Any]) -> bool:
    given = keywords.pop("arrays", None)
    wanted = _values.truth("arrays", False if given is None else given)
    if wanted:
        _frames.optional_module("numpy", "arrays=True")  # before the work
    return wanted


def _answers(records: Any, batch: Batch, result: type[Result]) -> Any:
    if isinstance(records, dict):
        given = records.get("error", ())
        if errors := batch.errors({index: error for index, error in enumerate(given) if error}, len(given)):
            records["error"] = tuple(map(errors.get, range(len(given))))
        return Result(_frames.arrays(records))
    answers = Listing(list(map(result, records)))
    given = {index: record["error"] for index, record in enumerate(records) if "error" in record}
    for index, error in batch.errors(given, len(records)).items():
        answers[index] = result({**records[index], "error": error})
    return answers


def batching(odds: type[Result]) -> Any:
    command = Command(
        "batch", "positions", summary="The odds of many positions, in order, on all cores", has_text=False
    )

    def run(files: Files, keywords: dict[str, Any]) -> Any:
        in_arrays = _wants_arrays(keywords)
        errors = _values.word("errors", keywords.pop("errors", _ERRORS.default))
        if errors not in ("raise", "keep"):
            raise InputError(f"errors: {errors!r:.40} is neither raise nor keep")
        progress = keywords.pop("progress", None)
        arguments = command.arguments(keywords)
        call = Call(in_arrays, errors == "keep")
        batch = Batch(call, progress, keywords.get("quiet"))
        batch.take(files[0], errors == "keep", arguments)
        batch.attend(call.run, command.index, arguments.given, arguments.attached)
        return _answers(call.result(), batch, Result if keywords.get("approximate") else odds)

    return define(command, "Listing[Odds]", run, (_ARRAYS, _ERRORS), [_POSITIONS])


def exporting() -> Any:
    command = Command("table export", "file", summary="Every row of a lookup table", has_text=False)

    def run(files: Files, keywords: dict[str, Any]) -> Any:
        in_arrays = _wants_arrays(keywords)
        limit = keywords.pop(_MEMORY.name, None)
        arguments, listener = _start(command, files, keywords)
        if limit is not None:
            _MEMORY.add(limit, arguments)
        call = Call(in_arrays, False)
        listener.attend(call.run, command.index, arguments.given, arguments.attached)
        rows = call.result()
        return Result(_frames.arrays(rows)) if in_arrays else Listing(list(map(Result, rows)))

    return define(command, "Listing[Result]", run, (_ARRAYS, _MEMORY))
