"""Waits on the locks of other programs."""

import signal

from storage_harness import StorageTest

BUILD = ("table", "build", "t", "--left-up-to", 9, "--joint")
THREE = ("--left-up-to", 3)


class Waits(StorageTest):
    def test_a_build_under_a_cursor_says_so_and_stops_when_asked_or_gives_up(self):
        self.finish(self.start_on_a_small_disk(8 << 20, *BUILD), code=4)
        rows = self.json("table", "info", "t")["rows"]
        before = (self.folder / "t").read_bytes()
        with self.connect("t") as reader:
            cursor = reader.execute("SELECT id FROM shoes")
            build = self.start(*BUILD)
            self.wait_for(build, "as an open SQL cursor does")
            build.send_signal(signal.SIGINT)
            self.assertIn("resumes", self.finish(build, code=130)[1])
            self.refused(*BUILD, code=4, saying=("error: 't' is locked by a program that is reading it", "close it"))
            self.assertFalse((self.folder / "t-journal").exists())
            self.assertEqual(len(cursor.fetchall()), rows)
            self.assertEqual((self.folder / "t").read_bytes(), before)
            cursor = reader.execute("SELECT id FROM shoes")
            build = self.start(*BUILD)
            self.wait_for(build, "as an open SQL cursor does")
            cursor.close()
            self.finish(build)
        self.assertTrue(self.json("table", "verify", "t", "--sample", 0)["complete"])

    def test_every_use_of_a_table_says_that_it_waits_for_a_writer(self):
        self.refait("table", "build", "t", *THREE)
        with self.connect("t") as writer:
            writer.execute("BEGIN EXCLUSIVE")
            commands = ("table info", "table verify", "table export", "table merge copy", "odds --table")
            users = [self.start(*command.split(), "t") for command in commands]
            for user in users:
                self.wait_for(user, "for 't', which is locked by a program that is writing it")
        for user in users:
            self.finish(user)

    def test_a_replacement_waits_for_a_writer_with_a_limit_and_for_another_replacement_without(self):
        self.refait("table", "build", "t", *THREE)
        with self.connect("t") as writer:
            writer.execute("BEGIN IMMEDIATE")
            first = self.start("table", "build", "t", "--left-up-to", 4, "--force")
            self.wait_for(first, "waiting up to 30 seconds")
            second = self.start("table", "build", "t", "--left-up-to", 5, "--force")
            self.wait_for(second, "waiting for the build that is replacing 't'")
        self.finish(first)
        self.finish(second)
        self.assertEqual(self.json("table", "verify", "t")["cards"], 5)

    def wait_for(self, process, words):
        self.assertTrue(any(words in line for line in process.stderr), words)
