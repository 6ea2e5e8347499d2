"""What refait raises, and what it warns with."""


class Error(Exception):
    """The base of every error that refait raises."""


class InputError(Error, ValueError):
    """Bad cards, counts or keywords, or a file that does not hold what it should."""


class LimitError(Error):
    """The work is past a stated limit of size or of memory."""


class FileError(Error, OSError):
    """A file cannot be read or written, is damaged, or is of a later format."""


class RefaitWarning(UserWarning):
    """The input is doubtful, or the work goes on without the cache."""


class WrongTypeError(InputError, TypeError):
    """An unknown keyword, or a value of the wrong type."""


BY_KIND: dict[str, type[Error]] = {"input": InputError, "limit": LimitError, "file": FileError, "internal": Error}
