"""explain, map, stats and find, as a user runs them."""

import json
import unittest
from xml.etree import ElementTree

from tests.programs.harness import LOOKUP, ProgramTest


class Showing(ProgramTest):
    def as_json(self, command, **options):
        return [
            json.loads(line)
            for line in self.lookup(*command.split(), "--json", **options).stdout.splitlines()
        ]

    def test_explain_gives_an_object_per_query(self):
        good, bad = self.as_json(
            "explain cchess --keep-going", stdin="2 5 5 2\n9 9 9 9\n", status=2
        )
        self.assertEqual(
            good["moves"],
            [{"squares": [[2, 5], [3, 3]], "cost": 21}, {"squares": [[3, 3], [5, 2]], "cost": 21}],
        )
        self.assertIsNone(bad["answer"])
        [stuck] = self.as_json("explain checkers 6,5 5,6 4,7 6,7")
        self.assertEqual((stuck["answer"], stuck["reachable"]), (-1, [[6, 5], [7, 6]]))

    def test_maps(self):
        table = self.custom("t.hop", "--piece", "W", board_map=".#.\n.5#\n")
        self.assertEqual(self.as_json(f"map {table} a1")[0]["rows"], [[0, 5, None], [1, None, -1]])
        self.assertRegex(self.lookup("map", table, "0,0").stdout, r"1 +1 +# +-\n +0 +0 +5 +#\n")
        rows = self.as_json("map checkers 0,0 1,1")[0]["rows"]
        self.assertEqual((rows[0][0], rows[1][1], rows[7][3]), (6, None, 0))
        self.assertIn("give one square", self.lookup("map", "cchess", "a1", "h8", status=2).stderr)

    def test_svg_is_well_formed_and_is_for_one_query(self):
        for command, caption in [
            ("explain nakanj a1 h8", "a1 to h8 takes 6 moves"),
            ("map cchess 0 0", "Cost from 0,0 to each square"),
        ]:
            self.lookup(*command.split(), "--svg", "a.svg")
            self.assertEqual(
                ElementTree.parse(self.folder / "a.svg").find("{*}title").text, caption
            )
        self.lookup("explain", "nakanj", "--svg", "b.svg", stdin="a1 h8\na1 c2\n", status=2)
        self.assertEqual(self.files(), ["a.svg"])

    def test_colour_is_for_terminals_that_want_it(self):
        command = (LOOKUP, "map", "nakanj", "a1")
        self.assertIn("\x1b[", self.on_terminal(*command, env={"TERM": "xterm", "NO_COLOR": ""}))
        self.assertNotIn("\x1b", self.on_terminal(*command, env={"TERM": "xterm", "NO_COLOR": "1"}))
        self.assertNotIn("\x1b", self.run_program(*command).stdout)

    def test_text_fits_80_columns(self):
        table = self.custom("t.hop", "--board", "40x40", "--cost", "product")
        for command in (
            f"map {table} 0,0",
            f"explain {table} 0 0 39 39",
            f"stats {table}",
            "stats checkers",
            "explain checkers 1,0 2,1 4,3",
        ):
            self.assertLessEqual(
                max(map(len, self.lookup(*command.split()).stdout.splitlines())), 80, command
            )
        self.assertIn("--svg", self.lookup("map", table, "0,0").stdout)

    def test_stats_counts_are_exact_strings(self):
        histogram = self.as_json("stats checkers")[0]["histogram"]
        self.assertEqual(sum(map(int, histogram.values())), 590_295_590_186_565_171_648)
        self.assertEqual(
            self.as_json("stats checkers --start e5 --pieces 0")[0]["histogram"], {"3": "1"}
        )
        self.assertIn(
            "only checkers", self.lookup("stats", "cchess", "--pieces", "1", status=2).stderr
        )

    def test_a_board_with_no_open_square(self):
        table = self.custom("t.hop", board_map="##\n")
        self.assertEqual(self.as_json(f"stats {table}")[0]["histogram"], {})
        self.assertIn("0 ordered pairs", self.lookup("stats", table).stdout)
        self.assertIn("the start is blocked", self.lookup("explain", table, "a1", "b1").stdout)

    def test_find_prints_what_lookup_reads(self):
        for puzzle, answer in [("cchess", "42"), ("nakanj", "5"), ("checkers", "-1")]:
            found = self.lookup("find", puzzle, "--answer", answer).stdout
            self.assertEqual(self.lookup(puzzle, stdin=found).stdout.split(), [answer] * 10)

    def test_find_says_when_that_is_all(self):
        result = self.lookup("find", "nakanj", "--answer", "6")
        self.assertEqual(sorted(result.stdout.splitlines()), ["a1 h8", "a8 h1", "h1 a8", "h8 a1"])
        self.assertIn("Only 4", result.stderr)
        self.assertIn(
            "No position", self.lookup("find", "checkers", "--answer", "8", status=1).stderr
        )


if __name__ == "__main__":
    unittest.main()
