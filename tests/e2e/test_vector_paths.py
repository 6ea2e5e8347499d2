"""Each vector path against the reference values. A path that this machine cannot run is skipped."""

import subprocess

import test_odds
from harness import PROGRAM, ProgramTest, reference


class VectorPaths(ProgramTest):
    check_coup = test_odds.ReferenceValues.check_coup

    def check_path(self, path):
        plan = ("simulate", "--tailles", 3, "--packs", 2, "--format", "json")
        simulation = self.refait(*plan).stdout
        self.env["REFAIT_VECTOR"] = path
        command = [PROGRAM, "odds", "-v", "--no-cache"]
        told = subprocess.run(command, env=self.env, capture_output=True, text=True, check=False)
        if "can only run" in told.stderr and path != "portable":
            self.skipTest(f"this machine cannot run {path}")
        self.assertIn(f"vector path {path}", told.stderr)
        for case in reference("coups.json"):
            self.check_coup(case, "--engine", "polynomial", "--joint")
            self.check_coup(case, "--engine", "polynomial")
        for case in reference("urns.json"):
            if case["args"][-1].count(",") < 2:
                urn = self.json("urn", *case["args"], "--engine", "polynomial", "--no-cache")
                self.assertEqual(urn["probability"]["exact"], case["probability"])
        self.assertEqual(self.refait(*plan).stdout, simulation)

    def test_portable(self):
        self.check_path("portable")

    def test_neon(self):
        self.check_path("neon")

    def test_avx2(self):
        self.check_path("avx2")

    def test_avx512(self):
        self.check_path("avx512")

    def test_an_unknown_path_is_refused(self):
        self.env["REFAIT_VECTOR"] = "mmx"
        self.refused("odds", saying=["REFAIT_VECTOR", "mmx", "portable"])
