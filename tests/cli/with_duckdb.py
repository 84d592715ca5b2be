"""DuckDB reads what pgn-convert writes. Debian has no DuckDB, so `./run duckdb` runs these, not `./run test`."""

import json
import subprocess

from tools import ROOT, SAMPLES, ToolTest, run


class DuckDB(ToolTest):
    def query(self, sql):
        done = subprocess.run([self.program("duckdb"), "-json", "-c", sql], cwd=self.folder, stdout=subprocess.PIPE,
                              check=True)
        return json.loads(done.stdout or "[]")

    def test_csv_is_read_with_types(self):
        run("convert", SAMPLES / "tournament.pgn", "--bom", "-o", self.folder / "games.csv")
        sql = "select count(Event) a, max(WhiteElo) + 1 b, min(Black) c from 'games.csv' where valid and Round = 1"
        self.assertEqual(self.query(sql), [{"a": 3, "b": 2106, "c": "Dahl, Peder"}])

    def test_the_recipe_turns_json_lines_into_parquet(self):
        run("convert", SAMPLES / "tournament.pgn", "-o", self.folder / "games.jsonl.zst")
        self.query((ROOT / "docs" / "examples" / "parquet.sql").read_text())
        self.assertEqual(self.query("select tags['White'] a, moves[1].san b, plies from 'games.parquet' limit 2"),
                         [{"a": "Adler, Ruth", "b": "e4", "plies": 13}, {"a": "Berg, Jonas", "b": "e4", "plies": 28}])
