"""What a fork and the end of the process mean for the calls that other threads are in."""

import atexit
import os
import threading
import time

_SECONDS_TO_STOP = 10

calls_at_work: set[object] = set()
_exiting = threading.Event()

# The child inherits whatever locks of SQLite's that thread held, and nothing there can release them.
forked_during_a_call = False
NO_DATABASES = (
    "this process was forked while another thread was in a call to refait, so it cannot use tables or the cache; "
    "start it by multiprocessing's method spawn or forkserver"
)


def _note_fork() -> None:
    global forked_during_a_call  # noqa: PLW0603
    forked_during_a_call = forked_during_a_call or bool(calls_at_work)
    calls_at_work.clear()


def _stop_daemon_threads() -> None:
    """One that came back from C++ while the interpreter was being taken apart would abort the process."""
    _exiting.set()
    deadline = time.monotonic() + _SECONDS_TO_STOP
    while calls_at_work and time.monotonic() < deadline:
        time.sleep(0.01)


def end_if_exiting() -> None:
    if _exiting.is_set() and threading.current_thread().daemon:
        raise SystemExit


os.register_at_fork(after_in_child=_note_fork)
atexit.register(_stop_daemon_threads)
