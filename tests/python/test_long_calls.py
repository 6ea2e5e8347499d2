"""The interpreter's lock, progress, Ctrl-C, threads, forks and the end of the process."""

import concurrent.futures
import multiprocessing
import os
import signal
import threading
from pathlib import Path

import pytest
import refait

from support import SAMPLE_LOG, SMALL, python

# Each takes far longer than a test waits.
ENDLESS = {
    "odds": lambda **more: refait.odds(packs=1000, noir="A", lengths=True, engine="recursion", no_cache=True, **more),
    "replay": lambda **more: refait.replay(*[SAMPLE_LOG] * 3000, no_cache=True, **more),
    "simulate": lambda **more: refait.simulate(tailles=10**6, **more),
    "batch": lambda **more: refait.batch([{}] * 100_000, no_cache=True, **more),
    "table_build": lambda **more: refait.table_build("t", removed_up_to=8, **more),
    "prison": lambda **more: refait.prison(counts=[2] * 9 + [10], max_seconds=10**6, no_cache=True, **more),
}


@pytest.fixture(autouse=True)
def usual_ctrl_c():
    """A shell has its background jobs ignore it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.parametrize("call", [refait.batch, refait.replay])
def test_ctrl_c_stops_the_wait_for_a_pipe(call):
    os.mkfifo("pipe")
    threading.Timer(0.4, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        call("pipe")


def test_a_batch_of_bad_lines_is_stopped_too():
    # The last line would give a warning, which the tests turn into an error.
    Path("bad").write_text('{"seen": "Zz"}\n' * 2_000_000 + '{"packs": "inf", "seen": "K", "noir": "Zz"}\n')
    with pytest.raises(ZeroDivisionError):
        refait.batch("bad", errors="keep", arrays=True, progress=lambda _: 1 / 0)


def test_a_process_forked_during_a_call_keeps_away_from_sqlite():
    output = python(
        """
        import os, refait
        def fork(share):
            if os.fork() == 0:
                print([refait.odds(packs=1).stats.source for _ in range(2)], flush=True)
                try:
                    refait.cache_info()
                except refait.Error as error:
                    print(error, flush=True)
                os._exit(0)
            os.wait()
            raise SystemExit
        refait.simulate(tailles=10**6, progress=fork)
    """,
        env=os.environ | {"PYTHONWARNINGS": "ignore::DeprecationWarning"},
    )
    assert output.startswith("['solved', 'solved']\nthis process was forked")


@pytest.mark.parametrize("name", ENDLESS)
def test_another_thread_runs_and_its_ctrl_c_stops_the_call(name):
    threading.Timer(0.4, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        ENDLESS[name]()
    assert sum(refait.odds(counts=SMALL).outcome.values()) == 1


@pytest.mark.parametrize("name", ENDLESS)
def test_progress_comes_on_the_calling_thread_and_may_stop_the_call(name):
    seen = []

    def progress(share):
        seen.append((share, threading.current_thread()))
        if len(seen) == 3:
            raise LookupError("enough")

    with pytest.raises(LookupError, match="enough"):
        ENDLESS[name](progress=progress)
    assert len(seen) == 3
    assert all(0 <= share <= 1 and thread is threading.main_thread() for share, thread in seen)


def stop_once_begun(share):
    if 0 < share < 1:
        raise KeyboardInterrupt


def test_a_stopped_simulation_keeps_its_finished_tailles():
    with pytest.raises(KeyboardInterrupt) as caught:
        refait.simulate(tailles=10**6, last=20, progress=lambda share: share > 2e-5 and stop_once_begun(share))
    partial = caught.value.result
    assert partial.partial
    assert partial.overall == refait.simulate(tailles=partial.tailles, last=20).overall


def test_a_stopped_table_resumes():
    with pytest.raises(KeyboardInterrupt):
        refait.table_build("t", left_up_to=13, threads=1, progress=stop_once_begun)
    assert refait.table_build("t", left_up_to=13).digest == refait.table_build("u", left_up_to=13).digest


def test_progress_ends_on_one_or_is_drawn(capsys):
    shares = []
    refait.odds(counts=SMALL, progress=shares.append)
    assert shares[-1] == 1
    refait.simulate(tailles=20, threads=1, progress=True)
    assert "refait: dealing " in capsys.readouterr().err


def test_a_progress_function_may_call_refait_but_not_its_own_tracker():
    inner = []
    refait.replay(SAMPLE_LOG, progress=lambda _: inner.append(refait.odds(counts=SMALL).outcome))
    assert inner[0] == inner[-1] == refait.odds(counts=SMALL, no_cache=True).outcome
    tailles = []
    tailles.append(refait.track(progress=lambda _: tailles and tailles[0].close()))
    with pytest.raises(refait.Error, match="middle of another call"):
        tailles[0].enter("Kh")


def refait_chance(tens):
    return refait.odds(counts=[2] * 9 + [tens]).outcome


def test_threads_and_forked_processes_share_the_cache_and_a_tracker():
    expected = [refait.odds(counts=[2] * 9 + [tens], no_cache=True).outcome for tens in range(24)]
    assert refait_chance(0) == refait_chance(0)
    with multiprocessing.get_context("fork").Pool(3) as pool:
        assert pool.map(refait_chance, range(12)) == expected[:12]
    taille = refait.track()
    with concurrent.futures.ThreadPoolExecutor(4) as pool:
        assert list(pool.map(refait_chance, range(24))) == expected
        assert sorted(standing.cards_left for standing in pool.map(taille.enter, "2" * 12)) == list(range(300, 312))
    assert refait.cache_verify().states >= 20


def test_the_process_ends_well_while_daemon_threads_solve():
    assert (
        python("""
        import threading, time, refait
        def ask_for_ever():
            while True:
                refait.odds(packs=1, no_cache=True)
        for work in (ask_for_ever, ask_for_ever, lambda: refait.simulate(tailles=10**6)):
            threading.Thread(target=work, daemon=True).start()
        kept = refait.odds(packs=1), refait.track()
        time.sleep(0.3)
        print("done")
        """)
        == "done\n"
    )


def test_a_deep_recursion_survives_a_small_stack():
    assert (
        python("""
        import threading, refait
        threading.stack_size(128 * 1024)
        def ask():
            print(refait.urn(counts=[10**6], targets=10_000, engine="recursion").probability)
        threading.Thread(target=ask).start()
        """)
        == "1\n"
    )
