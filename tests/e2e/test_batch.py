import csv
import io
import json
import random
import select
import subprocess
import unittest
from fractions import Fraction

from harness import exact
from storage_harness import StorageTest

SIX_TENS = "2,0,0,0,0,0,0,0,0,6"
SUITED = "Ks Qs Jh Th 9c 8d 7h 6s 5c 4d 3h 2s Ad Ah Kd Kc 9h 8s 2d"
POSITIONS = [
    {"seen": "Kh 7s", "noir": "9h"},
    {"counts": SIX_TENS, "joint": True, "lengths": True},
    {"remaining": SUITED, "burn": 8, "any-tie-pays": 8, "any-tie-from": 32},
    {"remaining": SUITED, "noir": "Ks Qs Jh 2s", "rouge": "Ad", "premium": "2%", "premium-returned": "tie"},
    {"packs": "inf", "noir": "Kh"},
    {"packs": 1, "lang": "fr", "seen": "RC DP", "noir": "VT 7C", "named-tie-pays": 39},
    {"packs": 1, "log": "taille.txt", "rules": "house.toml"},
    {"counts": "@counts.csv", "engine": "recursion"},
    {"counts": "0,0,0,0,0,0,0,0,0,0"},
    {"packs": 1, "noir": "K K K A", "rouge": "Q Q Q 2"},
]


def json_lines(positions):
    return "".join(json.dumps(position) + "\n" for position in positions)


def as_arguments(position):
    return [f"--{key}" if value is True else f"--{key}={value}" for key, value in position.items()]


def without_stats(answer):
    return {key: value for key, value in answer.items() if key != "stats"}


def leaves(data, path=""):
    """Each quantity or plain value, under its name in CSV."""
    if isinstance(data, (dict, list)) and "exact" not in data:
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            yield from leaves(item, f"{path}.{key}" if path else key)
    else:
        yield path, data


class BatchTest(StorageTest):
    def setUp(self):
        super().setUp()
        (self.folder / "taille.txt").write_text("Kh Ks Qd 2c Jh Js Td 3c\n9h 9s\n")
        (self.folder / "house.toml").write_text("any-tie-pays = 9\nburn = 3\n")
        (self.folder / "counts.csv").write_text("1,1,1,1,1,1,1,1,1,4\n")

    def batch(self, text, *args, **options):
        done = self.refait("batch", "--allow-files", "--format", "json", *args, stdin=text, **options)
        return [json.loads(line) for line in done.stdout.splitlines()]

    def batch_csv(self, text, *args, **options):
        return list(
            csv.DictReader(io.StringIO(self.refait("batch", "--format", "csv", *args, stdin=text, **options).stdout))
        )


class AnswersTest(BatchTest):
    def test_it_equals_odds_line_by_line(self):
        expected = [without_stats(self.json("odds", "--no-cache", *as_arguments(position))) for position in POSITIONS]
        sheet = io.StringIO()
        writer = csv.DictWriter(sheet, sorted({key for position in POSITIONS for key in position}), delimiter=";")
        writer.writeheader()
        writer.writerows(POSITIONS)
        (self.folder / "sheet.csv").write_text(sheet.getvalue(), encoding="utf-8-sig")
        self.assertEqual([without_stats(line) for line in self.batch(json_lines(POSITIONS), "--no-cache")], expected)
        self.assertEqual([without_stats(line) for line in self.batch("", "sheet.csv", "--threads", 3)], expected)

    def test_a_long_batch_keeps_its_order_on_any_number_of_threads(self):
        draw = random.Random(15)
        shoes = [[draw.randrange(2) for _ in range(9)] + [draw.randrange(8)] for _ in range(700)]
        text = "".join(",".join(map(str, shoe)) + "\n" for shoe in shoes)
        one, five = (self.batch(text, "--threads", threads) for threads in (1, 5))
        self.assertEqual([line["shoe"]["counts"] for line in five], shoes)
        self.assertEqual(list(map(without_stats, one)), list(map(without_stats, five)))
        self.assertEqual({line["stats"]["source"] for line in five}, {"cache"})

    def test_the_options_are_defaults_that_a_line_overrides(self):
        defaults = {"packs": 1, "burn": 30, "premium": "2%", "joint": True, "rules": "house.toml"}
        lines = [{}, {"counts": SIX_TENS, "burn": 0}, {"packs": 2, "joint": False, "any-tie-from": 33}]
        answers = self.batch(json_lines(lines), *as_arguments(defaults))
        for line, answer in zip(lines, answers, strict=True):
            merged = {key: value for key, value in (defaults | line).items() if value is not False}
            if "counts" in line:
                del merged["packs"]
            self.assertEqual(without_stats(answer), without_stats(self.json("odds", *as_arguments(merged))))
        self.refused("batch", "--packs", "many", stdin="{}", saying="--packs")

    def test_csv_has_the_figures_of_json_in_fixed_columns(self):
        text = json_lines([POSITIONS[0], {"counts": SIX_TENS, "label": "=1+1"}, POSITIONS[4], {"seen": "Kx"}])
        options = ("--joint", "--any-tie-pays", 8)
        rows = self.batch_csv(text, "--exact", *options, code=2)
        self.assertEqual(
            [(row["line"], row["label"], bool(row["error"])) for row in rows],
            [("1", "", False), ("2", "'=1+1", False), ("3", "", False), ("4", "", True)],
        )
        self.assertTrue(all(None not in row and None not in row.values() for row in rows))
        for row, answer in zip(rows[:3], self.batch(text, *options, code=2)[:3], strict=True):
            figures = {
                path: leaf["exact"] for path, leaf in leaves(answer) if isinstance(leaf, dict) and "black" not in path
            }
            self.assertEqual({path: row[path] for path in figures}, figures)
        self.assertIn("the whole batch", self.batch_csv('{"joint": true}', code=2)[0]["error"])
        self.refused("batch", "--lengths", "--format", "csv", saying="ask for JSON")

    def test_text_has_a_line_for_each_position(self):
        done = self.refait("batch", "--exact", stdin=f"six\x1btens,{SIX_TENS}\n")
        self.assertEqual(
            done.stdout.splitlines()[1].split(), ["1", "0", "0", "0", "4/7", "3/7", *["-2/7"] * 4, "2/7", "six", "tens"]
        )

    def test_it_answers_from_a_folder_of_shards(self):
        (self.folder / "parts").mkdir()
        for shard in range(2):
            self.refait(
                "table",
                "build",
                "parts/{shard}",
                "--removed-up-to",
                1,
                "--packs",
                1,
                "--burn",
                40,
                "--couleur",
                "--shard",
                f"{shard}/2",
            )
        text = json_lines([{"seen": card} for card in ("Ah", "2s", "Kd", "Kd Kc")])
        options = ("--packs", 1, "--burn", 40, "--no-cache")
        for more in ((), ("--approximate",)):
            answers = self.batch(text, *options, "--table", "parts", *more)
            self.assertEqual([line["stats"]["source"] for line in answers], ["table", "table", "table", "solved"])
        self.assertEqual(
            *(list(map(without_stats, self.batch(text, *options, *table))) for table in ((), ("--table", "parts")))
        )
        self.sql("parts/0", "UPDATE shoes SET tie_text = '1/2'")
        self.assertEqual(
            ["damaged" in line.get("error", "") for line in self.batch(text, *options, "--table", "parts", code=4)],
            [True, False, False, False],
        )


class ApproximateTest(BatchTest):
    def test_each_double_is_within_its_bound_as_written(self):
        text = json_lines(
            [*POSITIONS, {"packs": 1, "seen": "Kh 7s", "joint": True}, {"packs": 2000, "noir": "K K K 5"}]
        )
        exactly = self.batch(text)
        for digits, most in (((), 1e-8), (("--digits", 4), 5.1e-5)):
            done = self.refait("batch", "--allow-files", "--format", "json", "--approximate", *digits, stdin=text)
            for line, truth in zip(done.stdout.splitlines(), exactly, strict=True):
                answer = json.loads(line, parse_float=Fraction)
                largest = answer.pop("error_bound")
                self.assertLess(largest, most)
                for (path, figure), (name, true) in zip(
                    leaves(without_stats(answer)), leaves(without_stats(truth)), strict=True
                ):
                    self.assertEqual(path, name)
                    if isinstance(true, dict):
                        self.assertIsNone(figure["exact"])
                        self.assertLessEqual(abs(figure["value"] - exact(true)), figure["error_bound"], path)
                        self.assertLessEqual(figure["error_bound"], largest)
                    else:
                        self.assertEqual(figure, true)

    def test_csv_gives_one_bound_and_no_fractions(self):
        (row,) = self.batch_csv(SIX_TENS, "--approximate")
        self.assertLessEqual(abs(Fraction(row["outcome.refait"]) - Fraction(4, 7)), Fraction(row["error_bound"]))
        self.refused("batch", "--approximate", "--exact", saying="--exact")


class StreamTest(BatchTest):
    def test_each_line_is_answered_before_the_next_is_written(self):
        for header, line, options in (
            ("", '{{"counts": "{}"}}\n', ()),
            ("counts\r\n", "{}\r\n", ("--approximate",)),
            ("", "{}\n", ()),
        ):
            process = self.start("batch", "--format", "json", *options, stdin=subprocess.PIPE)
            process.stdin.write(header)
            for counts, expected in ((SIX_TENS, "outcome"), ("1,2", "error"), ("0,0,0,0,0,0,0,0,0,8", "outcome")):
                process.stdin.write(line.format(counts))
                process.stdin.flush()
                self.assertTrue(select.select([process.stdout], [], [], 120)[0])
                self.assertIn(expected, json.loads(process.stdout.readline()))
            self.finish(process, 2)
            process.stdin = None

    def test_a_bad_line_gets_an_error_and_the_rest_are_answered(self):
        faults = [
            ({"seen": "Kx"}, "not a card"),
            ({"counts": SIX_TENS, "seen": "K"}, "cannot be used with"),
            ({"plot": "a.svg"}, "not one of the keys"),
            ({"seen": "@-"}, "standard input"),
            ({"log": "missing"}, "cannot read"),
            ({"packs": 10**7}, "limit"),
            ({"joint": "perhaps"}, "true"),
            ({"engine": "recursion"}, "--max-memory"),
            ({"any-tie-from": 33}, "any-tie-pays"),
        ]
        text = json_lines(line for fault, _ in faults for line in (fault | {"label": "bad"}, {"counts": SIX_TENS}))
        answers = self.batch(text, "--max-memory", "1M", code=2)
        for number, (_, words) in enumerate(faults):
            self.assertEqual((answers[2 * number]["line"], answers[2 * number]["label"]), (2 * number + 1, "bad"))
            self.assertIn(words, answers[2 * number]["error"])
            self.assertEqual(exact(answers[2 * number + 1]["outcome"]["refait"]), Fraction(4, 7))

    def test_lines_before_the_text_fails_are_answered(self):
        done = self.refait("batch", "--format", "json", stdin=f"{SIX_TENS}\n" * 9 + "a\0b\n", code=2)
        self.assertEqual(len(done.stdout.splitlines()), 9)
        self.assertIn("line 10: this is not text", done.stderr)

    def test_a_file_that_is_no_batch_is_refused(self):
        self.refused("batch", stdin="seen,noire\nK,9\n", saying="'noire' is not one of the keys")
        self.refused("batch", stdin=json.dumps(POSITIONS), saying="a line of its own")
        self.refused("batch", "missing.csv", code=4, saying="cannot read")
        self.refused("batch", "--rules", "-", saying="standard input")
        self.assertIn("no position", self.refait("batch").stderr)


if __name__ == "__main__":
    unittest.main()
