import json
import os
import shlex
import subprocess
import sys
import textwrap
from fractions import Fraction
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("REFAIT", ROOT / "build" / "refait")
SAMPLE_LOG = ROOT / "data" / "sample-taille.log"
SMALL = [2, 1, 0, 1, 0, 0, 0, 0, 1, 6]


def program_lines(command, stdin=""):
    """What the program's JSON holds, with a Fraction for each exact quantity."""
    words = [PROGRAM, *shlex.split(command), "--format", "json"]
    text = subprocess.run(words, input=stdin, capture_output=True, text=True, check=True).stdout

    def quantity(fields):
        if list(fields)[:2] != ["exact", "value"]:
            return fields
        return fields["value"] if fields["exact"] is None else Fraction(fields["exact"])

    return [
        json.loads(part, object_hook=quantity) for part in ([text] if text.startswith("{\n") else text.splitlines())
    ]


def comparable(value):
    """Without what differs from run to run, and with a Fraction unequal to any other kind of number."""
    if hasattr(value, "items"):
        return [(str(name), comparable(item)) for name, item in value.items() if name != "stats"]
    if isinstance(value, list):
        return [comparable(item) for item in value]
    return (value,) if isinstance(value, Fraction) else value


def python(script, **options):
    """Runs a script in an interpreter of its own, which must end well and say nothing on standard error."""
    done = subprocess.run(
        [sys.executable, "-c", textwrap.dedent(script)],
        capture_output=True,
        text=True,
        timeout=240,
        check=False,
        **options,
    )
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout
