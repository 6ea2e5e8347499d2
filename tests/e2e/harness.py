"""Runs the built program as a user would, in a folder and with a cache of its own."""

import json
import os
import signal
import subprocess
import tempfile
import unittest
from fractions import Fraction
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("REFAIT", ROOT / "build" / "refait")).resolve())

# A shell's background job ignores Ctrl-C, and the programs that it starts would too.
signal.signal(signal.SIGINT, signal.default_int_handler)


def exact(quantity):
    return Fraction(quantity["exact"])


def encoding_option(encoding):
    """For a file that Python saved in this encoding."""
    return () if encoding.startswith("utf-8") else ("--encoding", encoding.replace("16-", "16"))


def reference(name):
    return json.loads((ROOT / "data" / "reference" / name).read_text(encoding="utf-8"))


class ProgramTest(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        self.env = dict(os.environ, XDG_CACHE_HOME=str(self.folder / "xdg"))

    def refait(self, *args, code=0, stdin="", timeout=300):
        """Runs the program and checks its exit code."""
        done = subprocess.run(
            [PROGRAM, *map(str, args)], input=stdin, capture_output=True, encoding="utf-8",
            cwd=self.folder, env=self.env, timeout=timeout,
        )
        self.assertEqual(done.returncode, code, f"{args}\n{done.stderr}")
        return done

    def json(self, *args, **options):
        return json.loads(self.refait(*args, "--format", "json", **options).stdout)

    def french_locale(self):
        """Builds a locale with a decimal comma, since few machines have one, and gives the variables that select it."""
        locales = tempfile.TemporaryDirectory()
        self.addCleanup(locales.cleanup)
        subprocess.run(["localedef", "-i", "fr_FR", "-f", "UTF-8", f"{locales.name}/fr_FR.UTF-8"], check=True)
        variables = {"LOCPATH": locales.name, "LC_ALL": "fr_FR.UTF-8", "LANG": "fr_FR.UTF-8"}
        self.assertEqual(subprocess.check_output(["locale", "decimal_point"], env=variables), b",\n")
        return variables

    def refused(self, *args, code=2, saying=(), **options):
        """Checks a refusal: its exit code, its words, and that it printed no result."""
        done = self.refait(*args, code=code, **options)
        self.assertEqual(done.stdout, "")
        for words in [saying] if isinstance(saying, str) else saying:
            self.assertIn(words, done.stderr)
        return done
