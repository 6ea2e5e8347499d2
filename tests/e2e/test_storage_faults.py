"""Tables, caches and logs on clusters and shared disks, at great sizes, and after accidents."""

import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path

from harness import ROOT
from storage_harness import StorageTest

QUICK = ("urn", "--counts", "3,2", "--targets", 3)
THREE = ("--left-up-to", 3)
NINE = ("--left-up-to", 9)


class MountedTest(StorageTest):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.shim = f"{folder.name}/shim.so"
        source = Path(__file__).with_name("file_system_shim.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", cls.shim, source, "-ldl"], check=True)

    def mount(self, file_system):
        # GCC's ASan otherwise insists on being the first library.
        sanitizer = os.environ.get("ASAN_OPTIONS", "") + ":verify_asan_link_order=0"
        self.env.update(LD_PRELOAD=self.shim, FILE_SYSTEM=file_system, ASAN_OPTIONS=sanitizer)


class FileSystems(MountedTest):
    def test_a_file_system_without_locks_is_named_as_the_cause(self):
        self.refait("table", "build", "t", *THREE)
        for error in ("ENOSYS", "ENOLCK"):
            self.mount(error)
            for command in (("info", "t"), ("build", "new", *THREE)):
                self.refused("table", *command, code=4, saying=("gives no locks", "local disk"), timeout=50)
            self.assertIn("gives no locks", self.refait(*QUICK).stderr)
            self.refait("track", "--log", "t.log", "--no-cache", stdin="Kh\n")

    def test_track_reads_its_log_through_the_descriptor_that_locks_it(self):
        self.mount("smb")
        for lines in ("Kh\n9s\n", "undo\n7d\n"):
            self.refait("track", "--log", "t.log", "--no-cache", stdin=lines)
        self.assertTrue((self.folder / "t.log").read_text().endswith("\nKh\n# undone: 9s\n7d\n"))

    def test_run_works_on_nfs_and_without_locks(self):
        shutil.copy(ROOT / "run", self.folder)
        build = self.folder / "build"
        build.mkdir()
        (build / "build.ninja").write_text("rule copy\n  command = cp $in $out\nbuild refait: copy /bin/echo\n")
        for file_system in ("nfs", "ENOLCK"):
            self.mount(file_system)
            (build / "refait").unlink(missing_ok=True)
            done = subprocess.run([self.folder / "run", "built"], capture_output=True, env=self.env, check=False)
            self.assertEqual((done.returncode, done.stdout), (0, b"built\n"), done.stderr)

    def test_a_table_too_large_for_one_file_is_refused_at_the_start(self):
        self.mount("vast")
        build = self.start_on_a_small_disk(100_000, "table", "build", "t", "--left-up-to", 60, "--threads", 1)
        self.assertRegex(self.finish(build, code=3)[1], "limit of 8.0 TiB for one file.*--shard")
        self.assertFalse((self.folder / "t").exists())

    def test_a_new_cache_is_synced_but_not_each_state(self):
        self.mount("telling")
        created = self.refait(*QUICK, "--cache", "c").stderr
        self.assertIn(f"synced inode {(self.folder / 'c').stat().st_ino}\n", created)
        self.assertEqual(self.refait(*QUICK, "--burn", 1, "--cache", "c").stderr, "")


class Tables(StorageTest):
    def unfinished_table(self):
        self.finish(self.start_on_a_small_disk(3 << 20, "table", "build", "t", *NINE), code=4)
        rows = self.json("table", "info", "t")["rows"]
        self.assertGreater(rows, 0)
        return rows

    def stalled_export(self):
        export = self.start("table", "export", "t")
        os.read(export.stdout.fileno(), 1)
        return export

    def test_a_stalled_export_does_not_hold_up_the_build(self):
        rows = self.unfinished_table()
        export = self.stalled_export()
        self.assertTrue(self.json("table", "build", "t", *NINE, timeout=50)["complete"])
        self.assertEqual(self.finish(export)[0].count("\n"), 1 + rows)

    def test_an_export_outlives_the_replacement_of_its_table(self):
        self.refait("table", "build", "t", "--left-up-to", 7)
        export = self.stalled_export()
        self.refait("table", "build", "t", *THREE, "--force", timeout=50)
        self.assertEqual(self.finish(export)[0].count("\n"), 1 + 19448)

    def test_the_reader_of_a_deleted_table_leaves_the_journal_of_the_next_alone(self):
        self.refait("table", "build", "t", "--left-up-to", 7)
        export = self.stalled_export()
        (self.folder / "t").unlink()
        with self.connect("t") as writer:
            writer.executescript("PRAGMA synchronous = OFF; CREATE TABLE a (b); BEGIN; INSERT INTO a VALUES (1)")
            self.assertIn("was deleted", self.finish(export, code=4)[1])
            writer.execute("COMMIT")

    def test_a_table_grows_past_4_tib(self):
        self.unfinished_table()
        pages = 2**30 - 1
        with open(self.folder / "t", "r+b") as table:
            try:
                table.truncate(pages * 4096)
            except OSError:
                self.skipTest("needs a file system with sparse files of 4 TiB")
            table.seek(28)
            table.write(pages.to_bytes(4, "big"))
        built = self.json("table", "build", "t", *NINE)
        self.assertTrue(built["complete"])
        self.assertGreater(built["bytes"], 4 << 40)

    def test_a_table_deleted_or_moved_during_its_build(self):
        table = self.folder / "t"
        for mishap in (table.unlink, lambda: table.rename(self.folder / "u")):
            build = self.start("table", "build", "t", "--left-up-to", 14, "--threads", 1)
            while build.poll() is None and not (table.exists() and table.stat().st_size > 100_000):
                time.sleep(0.005)
            mishap()
            self.assertIn("'t' was deleted, moved or replaced", self.finish(build, code=4)[1])

    def test_a_schema_that_would_run_code_is_refused(self):
        self.refait("table", "build", "sound", *THREE)
        for change in (
            "DROP VIEW odds; ALTER TABLE shoes DROP label;"
            "ALTER TABLE shoes ADD label TEXT AS (substr(hex(zeroblob(id)), 1, 0))",
            "ALTER TABLE header ADD padding AS (zeroblob(9))",
            "CREATE TABLE extra (a, b AS (zeroblob(a)) NOT NULL)",
            "CREATE INDEX extra ON shoes (length(hex(zeroblob(id))))",
            "CREATE INDEX extra ON shoes (id) WHERE length(hex(zeroblob(id))) < 0",
            "CREATE TRIGGER extra AFTER INSERT ON shoes BEGIN SELECT 1; END",
        ):
            with self.subTest(change):
                shutil.copy(self.folder / "sound", self.folder / "t")
                with self.connect("t") as table:
                    table.executescript(change)
                for command in (("table", "info"), ("table", "verify"), ("table", "export"), ("odds", "--table")):
                    self.refused(*command, "t", code=4, saying="schema")
        self.refait("table", "build", "t", *THREE, "--force")
        self.refait("table", "verify", "t")

    def test_plain_additions_to_the_schema_may_stay(self):
        self.refait("table", "build", "t", *THREE)
        with self.connect("t") as table:
            table.executescript(
                "CREATE INDEX mine ON shoes (refait_text); CREATE VIEW ties AS SELECT tie_text FROM shoes; "
                "CREATE TABLE notes (note TEXT UNIQUE); ANALYZE; VACUUM"
            )
        self.refait("table", "verify", "t")

    def batch_script(self, **variables):
        """The id of a process that looks like one."""
        command = ["/bin/sh", "-c", "echo; read -r line", "/spool/job1/slurm_script"]
        script = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=variables)
        self.addCleanup(script.communicate)
        script.stdout.readline()
        return str(script.pid)

    def test_each_rank_in_a_slurm_array_has_its_own_shard(self):
        plain = {name: value for name, value in self.env.items() if not name.startswith(("SLURM", "OMPI", "PMI"))}
        array = {"SLURM_ARRAY_TASK_ID": "1", "SLURM_ARRAY_TASK_COUNT": "2", "SLURM_PROCID": "0", "SLURM_NTASKS": "3"}
        srun = {"SLURM_PROCID": "2", "SLURM_STEP_NUM_TASKS": "3"}
        wide = {"SLURM_STEP_NUM_TASKS": "3", "SLURM_STEP_NUM_NODES": "3", "SLURM_GTIDS": "0"}
        build = ("table", "build", "p{shard}", *THREE, "--shard", "auto", "--force")
        for launcher, shard in (
            ({}, (1, 2)),
            (srun, (5, 6)),
            ({"SLURM_STEP_NUM_TASKS": "3", "SLURM_STEP_NUM_NODES": "1", "SLURM_GTIDS": "0"}, (1, 2)),
            (wide | {"SLURM_JOB_NUM_NODES": "3"}, (3, 6)),
            (wide | {"SLURM_JOB_NUM_NODES": "1"}, (1, 2)),
            (wide | {"SLURM_JOB_NUM_NODES": "3", "SLURM_TASK_PID": self.batch_script()}, (1, 2)),
            (wide | {"PMI_RANK": "1", "PMI_SIZE": "4", "SLURM_TASK_PID": self.batch_script(PMI_SIZE="3")}, (5, 8)),
            ({"PMI_RANK": "1", "PMI_SIZE": "4"}, (5, 8)),
            ({**srun, "PMI_RANK": "3", "PMI_SIZE": "4"}, (7, 8)),
        ):
            self.env = plain | array | launcher
            info = self.json(*build)
            self.assertEqual((info["shard"], info["shards"]), shard)
        self.env = plain | array | {"PMIX_RANK": "1"}
        self.refused(*build, saying="not the number of ranks")
        self.env = plain | array | wide | {"PMI_RANK": "0", "PMI_SIZE": "3"}
        self.refused(*build, saying="env -u PMI_SIZE")
        mpi = {"OMPI_COMM_WORLD_RANK": "0", "OMPI_COMM_WORLD_SIZE": "2"}
        self.env = plain | array | mpi | {"SLURM_TASK_PID": self.batch_script(**mpi)}
        self.refused(*build, saying="env -u OMPI_COMM_WORLD_SIZE")


class Caches(StorageTest):
    def test_a_first_page_of_zeros_comes_with_a_remedy(self):
        self.refait(*QUICK, "--cache", "c")
        with open(self.folder / "c", "r+b") as cache:
            cache.write(bytes(4096))
        self.assertRegex(self.refait(*QUICK, "--cache", "c").stderr, "power cut.*delete it")
        self.refused("cache", "clear", "--cache", "c", code=4, saying="delete it")

    def test_an_altered_schema_is_refused_until_the_cache_is_cleared(self):
        self.refait(*QUICK, "--cache", "c")
        self.sql("c", "ALTER TABLE states ADD padding AS (zeroblob(9))")
        self.assertRegex(self.refait(*QUICK, "--cache", "c").stderr, "schema.*cache clear")
        self.refait("cache", "clear", "--cache", "c")
        self.assertEqual(self.refait(*QUICK, "--cache", "c").stderr, "")

    def test_a_value_larger_than_any_that_is_kept_is_not_read(self):
        self.refait(*QUICK, "--cache", "c")
        self.sql("c", "UPDATE states SET value = zeroblob(17000000)")
        self.refused("cache", "verify", "--cache", "c", code=4, saying="too large")
