"""No output is an input, nothing is destroyed before the last refusal, and another's file is never touched."""

import os
import re
import shutil
import stat
import subprocess
import time
import zlib

from harness import PROGRAM
from storage_harness import StorageTest

LOG = "# refait log: --lang en --packs 6\nKh 9s 7d 8c / Qs Jh 5c 6d\n"
PICTURE = "<svg>an old picture</svg>"
QUICK = ("urn", "--counts", "3,2", "--targets", 3)
THREE = ("--left-up-to", 3)


class SafetyTest(StorageTest):
    def write(self, name, text):
        (self.folder / name).write_text(text)

    def files(self):
        return {path.name: zlib.crc32(path.read_bytes()) for path in self.folder.iterdir() if path.is_file()}

    def shell(self, line):
        """Runs a line with its redirections, with no terminal, and stops a file that grows without end."""
        return subprocess.run(
            ["bash", "-c", f'ulimit -f 200; refait() {{ "$0" "$@"; }}; {line}', PROGRAM],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            cwd=self.folder,
            env=self.env,
            timeout=120,
            start_new_session=True,
            check=False,
        )

    def check_untouched(self, line, code=2, saying=""):
        with self.subTest(line):
            before = self.files()
            done = self.shell(line)
            self.assertEqual(self.files(), before)
            self.assertEqual(done.returncode, code, done.stderr)
            self.assertIn(saying, done.stderr)


class ClosedStreams(SafetyTest):
    def test_a_closed_stream_never_becomes_the_log(self):
        for closed, code, saying in (
            ("2>&-", 0, ""),
            (">&-", 4, "cannot write to standard output"),
            ("<&-", 4, "cannot read standard input"),
            ("<&- >&- 2>&-", 4, ""),
        ):
            self.write("t.log", LOG)
            self.check_untouched(f"refait track --log t.log --no-cache {closed}", code, saying)


class SharedFiles(SafetyTest):
    def test_the_log_is_not_a_standard_stream(self):
        for redirection, saying in (
            ("< t.log", "standard input"),
            (">> t.log", "standard output"),
            ("1<> t.log", "standard output"),
            ("2>> t.log", ""),
            ("&>> t.log", ""),
        ):
            for name in ("t.log", "@t.log"):
                self.write("t.log", LOG)
                self.check_untouched(f"refait track --log {name} --no-cache {redirection}", saying=saying)

    def test_standard_output_is_no_input(self):
        self.refait("table", "build", "t", *THREE)
        self.refait(*QUICK, "--cache", "c")
        for line in (
            "replay g.log >> g.log",
            "replay - < g.log >> g.log",
            "audit g.log >> g.log",
            "odds --log g.log >> g.log",
            "odds --seen @cards >> cards",
            "odds --noir @- < cards >> cards",
            "track < cards >> cards",
            "table build u --from shoes >> shoes",
            "table export t >> t",
            "odds --table t 1<> t",
            "cache info --cache c --no-cache >> c",
            "odds --cache c >> c",
        ):
            self.write("g.log", LOG)
            self.write("cards", "Kh\n")
            self.write("shoes", "2,0,0,0,0,0,0,0,0,6\n")
            self.check_untouched(f"refait {line}", saying="standard output")

    def test_a_plot_does_not_replace_an_input_by_any_link(self):
        for link in (os.symlink, os.link):
            for reader in ("replay g.log", "odds --log g.log", "removal --log @g.log", "replay - < g.log"):
                self.write("g.log", LOG)
                link(self.folder / "g.log", self.folder / "g.svg")
                self.check_untouched(f"refait {reader} --plot g.svg", saying="--plot")
                (self.folder / "g.svg").unlink()

    def test_two_outputs_are_two_files_even_before_they_exist(self):
        (self.folder / "link.svg").symlink_to("c")
        self.write("p0", "")
        self.write("c-journal", "")
        for line in (
            "odds --cache p.svg --plot ./p.svg",
            "odds --cache c --plot link.svg",
            "track --log new --cache new",
            "track --log d-journal --cache d",
            "odds --cache c >> c-journal",
            "table build 'p{shard}' --left-up-to 3 --shard 0/2 >> p0",
        ):
            self.check_untouched(f"refait {line}", saying="is both")

    def test_the_default_cache_is_an_output(self):
        self.refait(*QUICK)
        self.check_untouched("refait odds >> xdg/refait/states.sqlite", saying="the cache")
        self.refait("cache", "verify")

    def test_an_early_refusal_or_help_lands_in_no_file_that_is_named(self):
        self.refait("table", "build", "b.t", *THREE)
        self.refait("table", "build", "x{shard}.t", *THREE, "--shard", "0/2")
        self.write("t.log", LOG)
        for line in (
            "table build b.t --left-up-to 5 --shard 3/2 >> b.t 2>&1",
            "table build 'x{shard}.t' --left-up-to 3 --shard 0/2 --packs 0 2>> x0.t",
            "odds --table . --packs 0 2>> b.t",
            "track --packs 0 < t.log 2>> t.log",
            "batch --packs 0 < t.log 2>> t.log",
            "table info b.t --bogus 2<> b.t",
            "track --log t.log --bogus 2>> t.log",
            "track --log=t.log --bogus 2>> t.log",
            "odds --seen=@t.log --bogus 2>> t.log",
            "odds --seen @t.log --help &>> t.log",
            "replay - --bogus < t.log 2>> t.log",
            "--version t.log >> t.log",
        ):
            self.check_untouched(f"refait {line}")
        self.check_untouched("refait track --log t.log --help >> t.log", saying="standard output")
        self.check_untouched("refait track --log t.log --bogus >> t.log", saying="--bogus")
        self.check_untouched("refait track --log t.log --help 2>> t.log", code=0)
        self.assertIn("Example", self.shell("refait odds --help > odds && cat odds").stdout)

    def test_harmless_sharing_still_works(self):
        self.write("g.log", LOG)
        for line in (
            "replay g.log g.log - < g.log > out 2>&1",
            "odds --packs 6 --format json > 6 2> json",
            "odds <> both >&0 2>&0",
            "replay g.log > g.log-journal",
            "odds --log g.log --cache g.log --no-cache",
            "table build t --left-up-to 3 --cache t",
            "track < /dev/null > /dev/null",
        ):
            self.assertEqual(self.shell(f"refait {line}").returncode, 0, line)


class Names(SafetyTest):
    def test_an_empty_value_never_takes_the_next_word(self):
        self.check_untouched("refait odds --cache= --no-cache", code=0)
        self.check_untouched("refait odds --cache= -q", saying="empty")
        self.check_untouched("refait track --log= --no-cache", saying="empty")
        self.check_untouched("refait odds --plot= x.svg", saying="x.svg")
        self.check_untouched("refait table build --left-up-to= 3 t")
        self.check_untouched("refait odds --cache $unset --no-cache", saying="--cache needs a value")
        self.assertEqual(
            self.json("odds", "--seen=", "--packs=1")["outcome"], self.json("odds", "--packs=1")["outcome"]
        )

    def test_a_dash_names_no_file_that_is_kept(self):
        self.refait("table", "build", "t", *THREE)
        for line in (
            "table build - --left-up-to 3",
            "table merge - t",
            "table merge u -",
            "table info -",
            "table verify -",
            "table export - < t",
            "odds --table -",
            "odds --cache -",
            "odds --plot -",
            "cache clear --cache -",
        ):
            self.check_untouched(f"refait {line}", saying="standard input or output")
        self.refait("table", "build", "./-", *THREE)


class ForeignFiles(SafetyTest):
    def test_a_database_whose_data_is_still_in_its_wal(self):
        with self.connect("live.db") as application:
            application.execute("PRAGMA journal_mode = WAL")
            application.execute("CREATE TABLE accounts AS SELECT 'precious'")
            for suffix in ("", "-wal", "-shm"):
                shutil.copy(self.folder / f"live.db{suffix}", self.folder / f"app.db{suffix}")
        self.check_untouched("refait cache clear --cache app.db", 4, "not a refait cache")
        self.check_untouched("refait odds --cache app.db", 0, "not a refait cache")
        for command in ("info app.db", "build app.db --left-up-to 3 --force"):
            self.check_untouched(f"refait table {command}", 4, "not a refait table")
        self.assertEqual(self.sql("app.db", "SELECT * FROM accounts"), [("precious",)])

    def test_a_database_of_one_page(self):
        self.sql("app.db", "CREATE VIEW answer AS SELECT 42")
        self.check_untouched("refait cache clear --cache app.db", 4, "not a refait cache")

    def test_a_file_with_the_name_of_a_journal(self):
        self.refait("table", "build", "casino", *THREE)
        self.refait(*QUICK, "--cache", "c")
        (self.folder / "link").symlink_to("casino")
        self.write("empty", "")
        for suffix in ("-journal", "-wal"):
            for name, line, code in (
                ("casino", "table info casino", 4),
                ("casino", "table export link", 4),
                ("casino", "odds --table casino", 4),
                ("casino", "table build casino --left-up-to 2 --force", 4),
                ("new", "table build new --left-up-to 2", 4),
                ("new", "table merge new casino", 4),
                ("empty", "cache info --cache empty", 4),
                ("c", "cache clear --cache c", 4),
                ("absent", "odds --cache absent", 0),
            ):
                self.write(name + suffix, "Saturday: lost it all.\n")
                self.check_untouched(f"refait {line}", code, name + suffix)
                (self.folder / (name + suffix)).unlink(missing_ok=True)

    def test_a_file_that_only_starts_like_an_unsynced_journal(self):
        self.refait("table", "build", "t", *THREE)
        for name in ("new", "t"):
            for content in (
                bytes(32768) + b"precious\n",
                bytes(32768) + b"precious" * 1024,
                bytes(12) + b"precious" * 100,
                bytes(12) + b"precious",
                bytes(100) + b"precious",
            ):
                (self.folder / f"{name}-journal").write_bytes(content)
                self.check_untouched(f"refait table build {name} --left-up-to 3", 4, f"{name}-journal")

    def test_what_a_kill_or_a_power_cut_leaves_of_a_journal_is_accepted(self):
        table = self.json("table", "build", "t", "--left-up-to", 4)
        journal = self.folder / "t-journal"
        with self.connect("t") as writer:
            writer.execute("BEGIN")
            writer.execute("UPDATE shoes SET engine = 7")
            unsynced = journal.read_bytes()
        self.assertEqual(unsynced[:12], bytes(12))
        headless = bytes(4096) + unsynced[4096:]
        for content in (
            *(b"", unsynced, unsynced[:512], unsynced[:516], bytes(len(unsynced))),
            *(headless, headless[:-4], headless[:-4100], headless[:12288], bytes(512) + unsynced[512:]),
        ):
            journal.write_bytes(content)
            self.assertEqual(self.json("table", "info", "t"), table)

    def test_a_plot_goes_through_a_link_to_a_file_that_is_yet_to_be_made(self):
        (self.folder / "link.svg").symlink_to("new.svg")
        self.refait("odds", "--plot", "link.svg")
        self.assertTrue((self.folder / "link.svg").is_symlink())
        self.assertIn("<svg", (self.folder / "new.svg").read_text())

    def test_a_table_that_its_owner_gave_a_wal_is_still_ours(self):
        self.refait("table", "build", "t", *THREE)
        with self.connect("t") as owner:
            owner.execute("PRAGMA journal_mode = WAL")
            owner.execute("CREATE VIEW refaits AS SELECT refait_text FROM shoes")
            self.refait("table", "verify", "t")
        self.write("t-shm", "notes")
        self.check_untouched("refait table info t", 4, "t-shm")

    def test_a_plot_replaces_only_a_picture(self):
        for text in (LOG, "<html><svg></svg></html>"):
            self.write("a.svg", text)
            self.check_untouched("refait odds --plot a.svg", 4, "not a picture")
        self.write("b.svg", f'<?xml version="1.0"?>\n<!-- <by hand> -->\n<!DOCTYPE svg>\n{PICTURE}')
        self.write("c.png", "")
        for name in ("b.svg", "b.svg", "c.png", "c.png"):
            self.refait("odds", "--plot", name)

    def test_track_keeps_its_log_in_no_other_kind_of_file(self):
        self.refait("table", "build", "t", *THREE)
        self.write("a.svg", PICTURE)
        for name in ("t", "a.svg", *self.foreign_files()):
            self.check_untouched(f"echo Kh | refait track --log {name}")


class Force(SafetyTest):
    def setUp(self):
        super().setUp()
        self.old = self.json("table", "build", "a.t", *THREE)

    def draft_of(self, *build):
        """The name of the draft by which this would replace a.t, which is left as it was."""
        old = (self.folder / "a.t").read_bytes()
        told = self.refait("table", "build", "a.t", "--force", *build).stderr
        (self.folder / "a.t").write_bytes(old)
        return re.findall(r"a\.t\.\w{8}\.draft", told)[0]

    def leave_a_draft(self):
        """Returns the command, without --force, that was stopped."""
        self.write("shoes", "2,0,0,0,0,0,0,0,0,6\n" * 50 + "4000000," * 9 + "16000000\n")
        build = ("table", "build", "a.t", "--from", "shoes", "--joint")
        self.refused(*build, "--force", "--max-memory", "40M", "--engine", "recursion", code=3, saying="--max-memory")
        return build

    def test_the_draft_is_an_output(self):
        draft = self.draft_of("--left-up-to", 2)
        build = "refait table build a.t --force --left-up-to 2"
        self.write(draft, "")
        self.check_untouched(f"{build} > {draft}", saying="standard output")
        self.check_untouched(f"{build} 2> {draft}")
        self.refait("table", "build", draft, "--left-up-to", 2, "--shard", "0/2")
        self.refait("table", "build", "p1", "--left-up-to", 2, "--shard", "1/2")
        self.check_untouched(f"refait table merge a.t {draft} p1 --force", saying="a part")

    def test_another_table_or_a_link_with_the_name_of_the_draft_is_kept(self):
        draft = self.draft_of("--left-up-to", 2)
        build = "refait table build a.t --force --left-up-to 2"
        self.refait("table", "build", draft, "--left-up-to", 1)
        self.check_untouched(build, saying="holds another table")
        (self.folder / draft).unlink()
        (self.folder / draft).symlink_to("elsewhere")
        self.check_untouched(build, 4, "link")

    def test_a_long_name(self):
        for name in ("n" * 245, "n" + "é" * 122):
            self.refait("table", "build", name, *THREE)
            self.assertEqual(self.json("table", "build", name, "--force", "--left-up-to", 2)["rows"], 66)

    def test_a_folder_that_forbids_the_replacement_is_refused_at_the_start(self):
        folder = self.folder / "shared"
        folder.mkdir()
        self.addCleanup(folder.chmod, 0o755)
        shutil.copy(self.folder / "a.t", folder)
        (folder / "a.t").chmod(0o666)
        # Only root can run the program as a user who does not own the table.
        for mode in (0o555, 0o1777) if os.geteuid() == 0 else (0o555,):
            folder.chmod(mode)
            done = self.unprivileged("refait", "table", "build", "shared/a.t", "--force", "--left-up-to", "2")
            self.assertEqual((done.returncode, os.listdir(folder)), (4, ["a.t"]))
            self.assertRegex(done.stderr, r"\Arefait: error: cannot replace .* folder")

    def test_a_refusal_mentions_the_draft(self):
        self.refused(*self.leave_a_draft(), saying=("--force", ".draft' after"))

    def test_the_draft_of_a_deleted_table_is_resumed(self):
        for force in ((), ("--force",)):
            table = self.folder / "a.t"
            self.refait("table", "build", "a.t", "--force", *THREE)
            table.chmod(0o600)
            build = self.leave_a_draft()
            table.unlink()
            self.assertIn("resuming after", self.refait(*build, *force).stderr)
            self.assertEqual(self.json("table", "verify", "a.t", "--sample", 0)["rows"], 51)
            self.assertEqual((sorted(self.files()), stat.S_IMODE(table.stat().st_mode)), (["a.t", "shoes"], 0o600))

    def test_a_refusal_of_the_first_shoe_costs_nothing(self):
        line = "refait table build a.t --force --removed-up-to 1 --packs 1000000 --joint --max-memory 32M"
        self.check_untouched(f"{line} --engine recursion", 3, "--max-memory")

    def test_nor_does_that_of_the_last(self):
        build = (*self.leave_a_draft(), "--force")
        self.assertEqual(self.json("table", "info", "a.t"), self.old)
        self.assertIn("resuming after", self.refait(*build).stderr)
        self.assertEqual(self.json("table", "verify", "a.t", "--sample", 0)["rows"], 51)
        self.assertEqual(sorted(self.files()), ["a.t", "shoes"])

    def test_nor_does_a_merge_that_fills_the_disk(self):
        whole = self.json("table", "build", "part", "--left-up-to", 6)
        merge = ("table", "merge", "a.t", "part", "--force")
        self.finish(self.start_on_a_small_disk(100_000, *merge), code=4)
        self.assertEqual(self.json("table", "info", "a.t"), self.old)
        self.assertEqual(self.json(*merge)["digest"], whole["digest"])
        self.assertEqual(sorted(self.files()), ["a.t", "part"])

    def test_nor_does_a_kill(self):
        build = self.start("table", "build", "a.t", "--force", "--left-up-to", 14)
        while build.poll() is None and all(
            path.stat().st_size < 200_000 for path in self.folder.iterdir() if not path.name.endswith("-journal")
        ):
            time.sleep(0.01)
        build.kill()
        build.wait()
        self.assertEqual(self.json("table", "info", "a.t"), self.old)

    def test_a_link_and_a_mode_survive_and_a_read_only_table_is_kept(self):
        table = self.folder / "a.t"
        (self.folder / "link").symlink_to("a.t")
        table.chmod(0o444)
        done = self.unprivileged("refait", "table", "build", "a.t", "--force", "--left-up-to", 2)
        self.assertEqual((done.returncode, self.json("table", "info", "a.t")), (4, self.old))
        table.chmod(0o600)
        self.refait("table", "build", "link", "--force", "--left-up-to", 2)
        self.assertEqual((self.json("table", "info", "a.t")["rows"], stat.S_IMODE(table.stat().st_mode)), (66, 0o600))

    def test_several_processes_may_replace_one_table(self):
        build = ("table", "build", "a.t", "--force", "--left-up-to", 7, "--threads", 1)
        for process in [self.start(*build) for _ in range(6)]:
            self.assertIn("19448, complete", self.finish(process)[0])
        self.refait("table", "verify", "a.t")
        self.assertEqual(list(self.files()), ["a.t"])
