"""Makes a function of a command, with its signature and its docstring."""

import inspect
import textwrap
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from ._errors import WrongTypeError
from ._keywords import Command, Keyword

Files = tuple[Any, ...]
Run = Callable[[Files, dict[str, Any]], Any]

_PROGRESS = Keyword(
    "progress", "Progress", "True to show the progress, or a function that is given the share done, from 0 to 1"
)


@dataclass
class Function:
    """All that is needed to write a function's signature and its docstring."""

    command: Command
    returns: str
    operands: list[Keyword]
    keywords: list[Keyword]

    def docstring(self, with_types: bool = True) -> str:
        entries = (
            textwrap.fill(
                keyword.name + f" ({keyword.annotation})" * with_types + f": {keyword.help}.",
                108,
                initial_indent="    ",
                subsequent_indent="        ",
            )
            for keyword in self.operands + self.keywords
        )
        summary = self.command.summary
        return summary + ("" if summary.endswith("?") else ".") + "\n\nArgs:\n" + "\n".join(entries)

    def signature(self) -> inspect.Signature:
        kinds = inspect.Parameter
        parameters = [
            inspect.Parameter(operand.name, kinds.VAR_POSITIONAL if operand.several else kinds.POSITIONAL_OR_KEYWORD)
            for operand in self.operands
        ]
        parameters += [inspect.Parameter(word.name, kinds.KEYWORD_ONLY, default=word.default) for word in self.keywords]
        return inspect.Signature(parameters)


FUNCTIONS: list[Function] = []


def define(
    command: Command, returns: str, run: Run, own: tuple[Keyword, ...] = (), operands: list[Keyword] | None = None
) -> Any:
    described = Function(command, returns, operands or command.operands, [*command.keywords.values(), *own, _PROGRESS])
    FUNCTIONS.append(described)
    single = [operand.name for operand in described.operands if not operand.several]
    takes_more = len(single) < len(described.operands)

    def function(*files: Any, **keywords: Any) -> Any:
        if len(files) != len(single):
            for name in single[len(files) :]:
                if name not in keywords:
                    raise WrongTypeError(f"{command.name}() needs its {name}")
                files += (keywords.pop(name),)
            if len(files) > len(single) and not takes_more:
                first = f"its {single[0]} and " if single else ""
                raise WrongTypeError(f"{command.name}() takes only {first}keywords, which help() lists")
        return run(files, keywords)

    function.__name__ = function.__qualname__ = command.name
    function.__doc__ = described.docstring()
    function.__annotations__ = {}
    function.__dict__["__signature__"] = described.signature()
    return function
