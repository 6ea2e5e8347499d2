"""What people type and save, through the shoe options of the program."""

import csv
import io
from fractions import Fraction

from harness import ProgramTest, encoding_option, exact

HEADER = "A,2,3,4,5,6,7,8,9,10"
SMALL_SHOE = "3,2,1,0,2,1,0,2,1,9"


class InputTest(ProgramTest):
    def answer(self, *args, **options):
        odds = self.json("odds", *args, **options)
        return odds["shoe"]["counts"], odds["outcome"], odds["bets"]

    def save(self, name, text, encoding="utf-8"):
        (self.folder / name).write_bytes(text.encode(encoding))
        return name

    def test_every_notation_gives_the_clean_answer(self):
        clean = self.answer("--packs", 1, "--seen", "Qd 7h Ks 10c")
        self.assertNotEqual(clean, self.answer("--packs", 1, "--seen", "Qd 7c Ks 10c"))
        for language, cards in [
            ("en", "qd,7H;\tKS\u00a0tc,"), ("en", "Qd7hKs10c"), ("en", "Q♢ 7♡ K♠\ufe0f 🃚"),
            ("en", "Tr 7r Kb 10b"), ("fr", "Dca 7C RP 10T"), ("it", "DQ 7C RP 10F"),
        ]:
            with self.subTest(cards):
                self.assertEqual(self.answer("--packs", 1, "--lang", language, "--seen", cards), clean)

    def test_cards_come_from_files_and_standard_input(self):
        clean = self.answer("--packs", 1, "--seen", "Qd 7h", "--noir", "Ks 10c")
        self.assertEqual(self.answer("--packs", 1, "--seen", "@-", "--noir", "Ks 10c", stdin="Qd\n7h"), clean)
        for encoding in ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"]:
            with self.subTest(encoding):
                seen = self.save("déjà vu.csv", '# été\r\n"Qd";;"7h"\u00a0\r\n\r\n', encoding)
                noir = self.save("noir.txt", "Ks\t10c", encoding)
                files = "--seen", "@" + seen, "--noir", "@" + noir
                self.assertEqual(self.answer("--packs", 1, *files, *encoding_option(encoding)), clean)

    def test_counts_come_from_a_spreadsheet(self):
        sheet = "Sabot du 3 août\r\n;;\r\nnom;K;Q;J;10;9;8;7;6;5;4;3;2;1\r\nété;2;3;0;4,0;1;2;0;1;2;0;1;2;3,0"
        for encoding in ["utf-8-sig", "utf-16", "cp1252"]:
            with self.subTest(encoding):
                name = self.save("sabot.csv", sheet, encoding)
                read = self.answer("--counts", "@" + name, *encoding_option(encoding))
                self.assertEqual(read, self.answer("--counts", SMALL_SHOE))

    def test_a_table_keeps_the_labels_of_its_shoes(self):
        rows = [f"name,{HEADER}", f'"été, tard",{SMALL_SHOE}', "second,2,0,0,0,0,0,0,0,0,6"]
        shoes = self.save("shoes.csv", "My shoes\r\n" + "\r\n".join(rows), "cp1252")
        self.refait("table", "build", "shoes.table", "--from", shoes, "--encoding", "cp1252")
        exported = self.refait("table", "export", "shoes.table", "--format", "csv", "--exact").stdout
        by_label = {row["label"]: row for row in csv.DictReader(io.StringIO(exported))}
        self.assertEqual(set(by_label), {"été, tard", "second"})
        self.assertEqual(by_label["second"]["outcome.refait"], "4/7")
        self.refait("table", "build", "again.table", "--from", self.save("exported.csv", exported))
        self.assertEqual(self.refait("table", "export", "again.table", "--format", "csv", "--exact").stdout, exported)

    def test_a_log_is_the_cards_seen_and_the_open_coup(self):
        log = self.save("t.log", "K*8\nshuffle\nKh 9s 7d 8c / Qs Jh 5c 6d ?\n4s 10h 9h 9c / Ks\n")
        seen = ["--seen", "Kh 9s 7d 8c Qs Jh 5c 6d", "--burn", 1, "--noir", "4s 10h 9h 9c"]
        self.assertEqual(self.answer("--log", log), self.answer(*seen, "--rouge", "Ks"))
        self.assertEqual(self.answer("--log", log, "--rouge", "2d"), self.answer(*seen, "--rouge", "Ks 2d"))

    def test_bad_input_is_refused_with_its_token_and_place(self):
        self.save("bad.txt", "As\n\n7h Kx")
        self.save("slash.log", "K K / K")
        self.save("missed.log", "K ? 5")
        for args, saying in [
            (["--seen", "As Kx 7h"], ["--seen, column 4", "'Kx'"]),
            (["--seen", "@bad.txt"], ["bad.txt, line 3, column 4", "'Kx'"]),
            (["--counts", "bad.txt"], ["'bad.txt'", "put @ in front"]),
            (["--seen", "nothing"], ["'nothing'"]),
            (["--seen", "6\u0441"], ["Cyrillic", "U+0441"]),
            (["--seen", "R D V"], ["--lang fr"]),
            *((["--seen", word], [f"'{word}'"]) for word in ["11", "0", "110", "2-6", "🂬", "🃏"]),
            (["--seen", "As " * 7], ["column 19", "only 6"]),
            (["--seen", "K*24 K"], ["column 6", "only 24"]),
            (["--seen", "7r*12", "--noir", "7r"], ["--noir", "only 12"]),
            (["--remaining", "7 ?"], ["--remaining, column 3"]),
            (["--noir", "K K K 5 2"], ["--noir, column 9", "'2'", "35"]),
            (["--noir", "K K", "--rouge", "5"], ["--rouge", "noir stands at 20"]),
            (["--noir", "K ?"], ["'?'", "rows unknown"]),
            (["--log", "slash.log"], ["slash.log, line 1, column 5", "no row ends"]),
            (["--log", "missed.log"], ["missed.log, line 1, column 3", "rows unknown"]),
            (["--counts", "4,4,4,4,4,4,4,4,16"], ["9 counts"]),
            (["--counts", "4,4,4,4,4,4,4,4,4,4,16"], ["11 counts"]),
            (["--counts", "4,-4,4,4,4,4,4,4,4,16"], ["'-4'", "negative"]),
            (["--counts", "4,4.5,4,4,4,4,4,4,4,16"], ["'4.5'", "fractional"]),
            (["--counts", SMALL_SHOE, "--packs", 6], ["--counts", "--packs"]),
            (["--counts", SMALL_SHOE, "--seen", "K"], ["--counts", "--seen"]),
            (["--seen", "@-", "--log", "-"], ["standard input"]),
            (["--log", ""], ["--log", "empty"]),
            (["--lang", "de"], ["'de'"]),
            (["--packs", 0], ["--packs"]),
        ]:
            with self.subTest(args):
                self.refused("odds", *args, saying=saying)

    def test_limits_and_unreadable_files_have_their_own_exit_codes(self):
        self.refused("odds", "--packs", 1000001, code=3, saying="1000000")
        self.refused("odds", "--remaining", "7*1000000000 7", code=3, saying="column 14")
        self.refused("odds", "--seen", "@absent.txt", code=4, saying="absent.txt")
        self.refused("odds", "--log", ".", code=4, saying="cannot read")

    def test_an_empty_file_is_a_warning(self):
        self.save("empty.csv", "")
        for args in [("--seen", "@empty.csv"), ("--remaining", "@empty.csv"), ("--log", "empty.csv")]:
            self.assertIn("empty.csv holds no cards", self.refait("odds", *args).stderr)

    def test_the_last_cards_of_a_shoe(self):
        all_but_aces = " ".join(f"{rank}*24" for rank in "23456789") + " T*96"
        for aces in [23, 24]:
            self.assertEqual(exact(self.answer("--seen", f"{all_but_aces} A*{aces}")[1]["void"]), 1)
        self.assertEqual(exact(self.answer("--remaining", "T*6 A*2")[1]["refait"]), Fraction(4, 7))
        self.assertEqual(exact(self.answer("--remaining", "Tr*8 Ab*2")[2]["couleur"]["ev"]), Fraction(2, 45))

    def test_a_burn_past_the_shoe_is_a_warning(self):
        self.assertEqual(exact(self.answer("--burn", 313)[1]["void"]), 1)
        self.assertIn("burn of 313 is more than the 312 cards", self.refait("odds", "--burn", 313).stderr)
        self.assertEqual(self.refait("odds", "--burn", 312).stderr, "")
