"""Holds the source to the layers of docs/architecture.md."""

import graphlib
import re
import unittest

from harness import ROOT

# Lowest first. A file belongs to the longest prefix that fits, and includes only its own folder or a lower layer.
LAYERS = [
    ["state/"],
    ["solver/support/"],
    ["solver/values", "solver/options", "solver/question", "solver/work"],
    ["solver/recursion/", "solver/product/"],
    ["solver/"],
    ["solver/prison/"],
    ["solver/series/", "solver/tables/", "solver/taille/", "solver/counting/", "solver/audit/", "solver/batch/"],
    ["solver/memoir/", "solver/poker/", "solver/classic/"],
    ["io/values", "io/printed_figures_text"],
    ["io/notation/"],
    ["io/report/"],
    ["io/web/"],
    ["io/store/"],
    ["io/plot/", "io/report/storage_report", "io/report/table_export"],
    ["io/api/", "io/commands/"],
    ["io/cli/", "io/python/"],
]
SHARED_TYPES = LAYERS[2]
NATIVE = tuple(prefix for layer in LAYERS[LAYERS.index(["io/store/"]) :] for prefix in layer)

SOURCES = {
    str(path.relative_to(ROOT)): path.read_text(encoding="utf-8")
    for folder in ("state", "solver", "io")
    for path in (ROOT / folder).rglob("*.[ch]pp")
    if "node_modules" not in path.parts
}


def includes(name):
    return [path.removeprefix("../").removeprefix("refait/") for path in re.findall(r'#include "(.*)"', SOURCES[name])]


def place_of(name):
    fits = [(prefix, layer) for layer, prefixes in enumerate(LAYERS) for prefix in prefixes if name.startswith(prefix)]
    prefix, layer = max(fits, key=lambda fit: len(fit[0]))
    return layer, "" if prefix in SHARED_TYPES else prefix


class Layers(unittest.TestCase):
    def test_includes_run_downwards(self):
        self.assertGreater(len(SOURCES), 200)
        for name in SOURCES:
            for included in includes(name):
                downwards = place_of(included)[0] < place_of(name)[0] or place_of(included) == place_of(name)
                self.assertTrue(downwards, f"{name} includes {included}")

    def test_no_module_includes_its_caller(self):
        # A header and its source are one module. state/rules.cpp defines what payout.hpp declares.
        def module(name):
            return "state/payout" if name == "state/rules.cpp" else name[:-4]

        graph = graphlib.TopologicalSorter()
        for name in SOURCES:
            graph.add(module(name), *(set(map(module, includes(name))) - {module(name)}))
        graph.prepare()

    def test_the_core_opens_no_file(self):
        for name, text in SOURCES.items():
            if not name.startswith(NATIVE):
                self.assertNotRegex(text, r"<(cstdio|fcntl.h|filesystem|fstream|iostream|sqlite3.h|unistd.h)>", name)

    def test_only_the_commands_name_flags(self):
        # A log's heading is a stored format, and the other flag is gnuplot's.
        for name, text in SOURCES.items():
            if not name.startswith(("io/commands/", "io/cli/", "io/python/", "io/notation/log_heading")):
                literals = " ".join(re.findall(r'"[^"\n]*"', text))
                self.assertLessEqual(set(re.findall(r"--[a-z][-a-z]+", literals)), {"--default-settings"}, name)

    def test_the_program_has_a_flag_for_every_remedy(self):
        remedies = re.findall(r"string_view (k\w+)", SOURCES["state/remedies.hpp"])
        self.assertEqual(remedies, re.findall(r"add\(remedy::(k\w+)", SOURCES["io/commands/front_end.cpp"]))
