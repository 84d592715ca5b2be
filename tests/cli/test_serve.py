"""pgn-serve, asked as its page asks. Every request goes to a server that the test has started."""

import gzip
import http.client
import io
import json
import os
import shutil
import socket
import subprocess
import time
import zipfile
from pathlib import Path
from urllib.parse import urlencode, urlsplit

from tools import SAMPLES, ToolTest, command, run

TOURNAMENT = (SAMPLES / "tournament.pgn").read_bytes()
# It holds nowhere, and costs hundreds of comparisons at each position.
SLOW_PATTERN = " or ".join(f"count(attackers(white@*, black@*)) > {99 + n}" for n in range(100))
LONG_GAME = "e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O h3 Nb8 d4 Nbd7 *"


def game(white, moves="1. e4 *"):
    return f'[White "{white}"]\n\n{moves}\n\n'


class Server:
    def __init__(self, test, *args, **options):
        self.errors = test.folder / f"errors-{time.monotonic_ns()}.log"
        with open(self.errors, "wb") as errors:
            self.process = subprocess.Popen(command("serve", *args), stdout=subprocess.PIPE, stderr=errors, **options)
        test.addCleanup(self.stop)
        self.address = self.process.stdout.readline().decode()
        test.assertRegex(self.address, r"^http://127\.0\.0\.1:\d+/[0-9a-f]{32}/\n$", self.errors.read_text())
        self.port, self.root = urlsplit(self.address.strip()).port, urlsplit(self.address.strip()).path

    def stop(self):
        self.process.terminate()
        self.process.communicate()

    def send(self, path, method="GET", **headers):
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=120)
        connection.request(method, path, headers=headers)
        return connection

    def get(self, path, method="GET", **headers):
        with self.send(path, method, **headers).getresponse() as response:
            response.body = response.read()
            return response

    def path(self, name, **fields):
        return f"{self.root}api/{name}?{urlencode(fields)}"

    def ask(self, name, **fields):
        return json.loads(self.get(self.path(name, **fields)).body)

    def numbers(self, **fields):
        return [entry["number"] for entry in self.ask("games", count=200, **fields)["entries"]]

    def raw(self, request):
        """The status, or None if the connection is closed without an answer."""
        with socket.create_connection(("127.0.0.1", self.port), timeout=120) as connection:
            try:
                connection.sendall(request)
                return int(connection.makefile("rb").readline().split()[1])
            except (ConnectionError, IndexError):
                return None


class ServeTest(ToolTest):
    def serve(self, *args, **options):
        return Server(self, "--no-open", *args, **options)

    def wait_until(self, holds):
        deadline = time.monotonic() + 60
        while not holds():
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.02)


class Answers(ServeTest):
    def test_the_explorer_answers_as_pgn_stats_does(self):
        folder = shutil.copytree(SAMPLES, self.folder / "games", ignore=shutil.ignore_patterns("*.mti"))
        server = self.serve(folder)
        for fields in ({}, {"moves": "1. e4 e5"}, {"moves": "32-28"}, {"moves": "e6 f4"}, {"moves": "H2-E2"},
                       {"position": "rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR"},
                       {"player": "Adler, Ruth", "side": "black"}):
            options = [f"--{name}={value}" for name, value in fields.items()]
            report = json.loads(run("stats", folder, "--report=explorer", "--to=json", "--no-index", *options).out)
            self.assertEqual(server.ask("explorer", **fields), report)
            self.assertGreater(report["games"], 0, fields)
        self.assertEqual(server.ask("explorer", variant="atomic")["variant"], "atomic")
        self.assertIn("1... e4 is illegal", server.ask("explorer", moves="e4 e4")["error"])

    def test_a_search_finds_and_downloads_what_pgn_filter_does(self):
        path = self.file("a.pgn", TOURNAMENT)
        server = self.serve(path)
        for fields, option in (({"player": "ruth, ADLER"}, '--where=player = "Adler, Ruth"'),
                               ({"event": "riverside", "year": "2024"}, "--where=year = 2024 and Event ~ Riverside"),
                               ({"where": "plies < 20"}, "--where=plies < 20"),
                               ({"pattern": "mate"}, "--pattern=mate")):
            rows = run("filter", path, "--no-index", option, "--to=csv", "--columns=game").out.split()[1:]
            self.assertEqual(server.numbers(**fields), list(map(int, rows)))
            self.assertTrue(rows)
            self.assertEqual(server.get(server.path("download", **fields)).body, run("filter", path, option).stdout)
        self.assertEqual(server.get(server.path("download", where="plies <")).status, 400)
        self.assertIn("White", server.ask("games", where="Whit = x")["remarks"][0])
        self.assertEqual(server.numbers(player='a" or valid or White ~ "'), [])

    def test_a_players_condition_finds_the_games_that_the_explorer_counts(self):
        games = [game(name) for name in ("Adler, Ruth", "Adler,R", "Adler, Tom", "Berg, Anna", "Berg, Axel", "Berg, A",
                                         r'Eze, \"Chidi\" \\')]
        games += ['[Black "Ruth ADLER"]\n\n1. d4 *\n\n', '[Variant "xiangqi"] [Red "Hu"]\n\n1. H2-E2 *\n\n']
        server = self.serve(self.file("a.pgn", "".join(games)))
        for player, side, numbers in (("Ruth Adler", "", [1, 2, 8]), ("Adler, R.", "white", [1, 2]),
                                      ("Adler, R.", "black", [8]), ("Berg, A", "", [6]),
                                      ('Eze, "Chidi" \\', "", [7]), ("Hu", "white", [9])):
            self.assertEqual(server.numbers(**server.ask("player", player=player, side=side)), numbers)
            self.assertEqual(server.ask("explorer", player=player, side=side)["games"], len(numbers))
        self.assertIn("fits no one", server.ask("player", player="Dahl")["error"])
        self.assertIn("no such games", server.ask("player", player="Hu", side="black")["error"])

    def test_games_are_numbered_through_inputs_of_every_kind(self):
        packed = io.BytesIO()
        with zipfile.ZipFile(packed, "w") as archive:
            archive.writestr("x.pgn", game("P5") + game("P6"))
            archive.writestr("y.pgn", game("P7") + game("P8", "1. d4 *"))
        first = self.file("in/a.pgn", game("P1") + game("P2"))
        self.file("in/b.pgn.gz", gzip.compress(game("P3").encode()))
        self.file("in/c.pgn", game("P4", "1. e4 {Sehr schön, aber für Weiß gefährlich} *").encode("latin-1"))
        self.file("in/d.zip", packed.getvalue())
        self.file("in/e.pgn", "")
        self.file("in/f.jsonl", run("convert", "--to=jsonl", stdin=game("P9")).stdout)
        server = self.serve(self.folder / "in", first)
        titles = [f"P{number} – ?" for number in range(1, 10)]
        self.assertEqual([entry["title"] for entry in server.ask("games")["entries"]], titles)
        self.assertEqual([server.ask("game", number=n)["entry"]["title"] for n in range(1, 10)], titles)
        self.assertEqual([entry["title"] for entry in server.ask("games", skip=5, count=2)["entries"]], titles[5:7])
        self.assertEqual(server.numbers(where="White ~ '[379]'"), [3, 7, 9])
        self.assertEqual(server.ask("explorer", moves="d4", numbered=1)["top_games"][0]["number"], 8)
        self.assertIn("schön", server.ask("game", number=4)["game"]["text"])
        self.assertEqual(run("filter", "-c", stdin=server.get(server.path("download")).body).out, "9\n")
        self.assertRegex(server.ask("archive")["troubles"][0], "d.zip was not indexed: .* reads the file itself")
        self.assertEqual(run("index", "--check", first).returncode, 0)

    def test_a_game_of_a_file_in_another_encoding_is_the_one_that_a_whole_reading_gives(self):
        words = "Белые начинают и выигрывают, потому что чёрный король не успевает защитить пешку. "
        games = [game(f"Игрок {n}", f"1. e4 {{{words * (n % 5)}\n{n}}} *") for n in range(3000)]
        games[7] = games[7].rstrip() + " "  # the next begins in its last line
        for name, line_end, options in (("lf", "\n", []), ("crlf", "\r\n", []), ("cr", "\r", ["--encoding", "cp1251"])):
            path = self.file(f"{name}.pgn", "".join(games).replace("\n", line_end).encode("cp1251"))
            server = self.serve(path, *options)
            for number in (2999, 1, 8, 9, 10, 1234, 3000):
                self.assertEqual(server.ask("game", number=number)["game"]["text"],
                                 run("convert", "--to=pgn", "--select", number, path, *options).out.strip())

    def test_where_and_select_hide_the_other_games(self):
        path = self.file("a.pgn", game("A") + game("B") + game("A", "1. d4 *") + game("A"))
        server = self.serve(path, "--where", "White = A", "--select", "2-3")
        self.assertEqual(server.numbers(), [3])
        self.assertEqual([n for n in range(6) if server.get(server.path("game", number=n)).status != 404], [3])
        self.assertEqual([move["san"] for move in server.ask("explorer")["moves"]], ["d4"])

    def test_files_that_change_are_noticed(self):
        path = self.file("in/a.pgn", game("A"))
        server = self.serve(path.parent)
        self.assertEqual(server.numbers(player="A"), [1])
        path.write_text(game("B") + game("A", "1. d4 *"))
        self.assertEqual(server.numbers(player="A"), [2])
        other = self.file("in/0.pgn", game("A"))
        self.assertEqual(server.numbers(player="A"), [1, 3])
        self.assertEqual(run("index", "--check", path, other).returncode, 0)
        path.unlink()
        self.assertEqual(server.ask("explorer")["games"], 1)
        other.unlink()
        self.assertEqual((server.numbers(player="A"), server.ask("explorer")["games"]), ([], 0))

    def test_the_index_of_a_read_only_folder_lies_in_the_cache(self):
        path, cache = self.file("in/a.pgn", game("A")), self.folder / "cache"
        cache.mkdir()
        for folder, mode in ((self.folder, 0o755), (cache, 0o777), (path.parent, 0o555)):
            folder.chmod(mode)
        nobody = {"user": 65534} if os.geteuid() == 0 else {}  # root may write anywhere
        try:
            server = self.serve(path, env={**os.environ, "XDG_CACHE_HOME": str(cache)}, **nobody)
        except PermissionError:
            self.skip_aloud("only root can run this build")
        self.assertEqual((server.numbers(player="A"), server.ask("archive")["troubles"]), ([1], []))
        self.assertEqual((len(list(cache.glob("movetext/*.mti"))), os.listdir(path.parent)), (1, ["a.pgn"]))
        self.assertEqual((cache / "movetext").stat().st_mode & 0o777, 0o700)

    def test_wrong_usage(self):
        path = self.file("a.pgn", game("A"))
        taken = self.serve(path).port
        for args, words in (([], "name the files"), (["-"], "a pipe"), ([self.folder / "absent"], "cannot be opened"),
                            ([path, "-o", "x.pgn"], "-o"), ([path, "--shard", "1/2"], "--shard"),
                            ([path, "--time-limit", "5"], "unit"), ([path, "--port", taken], "already in use")):
            done = run("serve", "--no-open", *args)
            self.assertEqual((done.returncode, done.out), (2, ""), args)
            self.assertIn(words, done.err)


class Guards(ServeTest):
    def test_it_listens_on_the_loopback_address_alone(self):
        server = self.serve(self.file("a.pgn", game("A")))
        own = {os.readlink(path) for path in Path(f"/proc/{server.process.pid}/fd").glob("[0-9]") if path.exists()}
        rows = [line.split() for table in Path("/proc/net").glob("tcp*") for line in table.read_text().splitlines()[1:]]
        self.assertEqual([row[1] for row in rows if f"socket:[{row[9]}]" in own], [f"0100007F:{server.port:04X}"])

    def test_it_answers_only_under_its_path_and_its_host_and_serves_no_file(self):
        path = self.file("a.pgn", game("Secret"))
        server = self.serve(path, cwd=self.folder)
        root = server.root
        self.assertNotEqual(root, self.serve(path).root)
        for name in ("/", "/api/games", root[:-2] + "/api/games", root[:-1] + "x/", root + "a.pgn", root + "a.pgn.mti",
                     root + "../a.pgn", root + "%2e%2e/a.pgn", root + str(path), str(path)):
            response = server.get(name)
            self.assertEqual(response.status, 404, name)
            self.assertNotIn(root[1:-1].encode(), response.body)
        for host, status in ((f"localhost:{server.port}", 200), (f"games.example:{server.port}", 403), ("", 403),
                             ("127.0.0.1", 403), (f"127.0.0.1:{server.port}.games.example", 403)):
            self.assertEqual(server.get(server.path("games"), Host=host).status, status, host)
        self.assertEqual([server.get(root, method).status for method in ("POST", "PUT", "DELETE")], [405] * 3)
        self.assertEqual(server.get(root[:-1]).headers["Location"], root)
        headers = server.get(server.path("games"), Origin="http://games.example").headers
        self.assertEqual((headers["Access-Control-Allow-Origin"], headers["X-Content-Type-Options"]), (None, "nosniff"))
        self.assertEqual(path.read_text(), game("Secret"))

    def test_a_browser_is_started_with_an_address_that_works_once(self):
        opened = self.folder / "opened"
        self.file("bin/xdg-open", f'#!/bin/sh\necho "$1" > "{opened}"\n').chmod(0o755)
        server = Server(self, self.file("a.pgn", game("A")), env={**os.environ, "PATH": str(self.folder / "bin")})
        self.wait_until(lambda: opened.exists() and opened.read_text())
        ticket = urlsplit(opened.read_text().strip()).path
        self.assertEqual([server.get(ticket).headers["Location"] for _ in range(2)], [server.root, None])

    def test_a_request_that_is_too_large_or_too_slow_is_refused(self):
        server = self.serve(self.file("a.pgn", game("A")))
        head = f"GET {server.root} HTTP/1.1\r\nHost: 127.0.0.1:{server.port}\r\n".encode()
        with socket.create_connection(("127.0.0.1", server.port), timeout=120) as slow:
            slow.sendall(head)
            self.assertEqual(server.get(server.path("games", where="a" * 9000)).status, 414)
            for lines, statuses in ((30, [200]), (40, [400, None])):
                self.assertIn(server.raw(head + (b"X: " + b"a" * 1000 + b"\r\n") * lines + b"\r\n"), statuses)
            self.assertEqual(server.raw(head.replace(b"GET", b"POST") + b"Content-Length: 9999999999\r\n\r\n"), 405)
            self.assertEqual(server.raw(head + b"Range: bytes=1-2,99999999-\r\n\r\n"), 200)
            self.assertIn(b" 400 ", slow.recv(100))
        self.assertEqual(len(server.ask("games", count=10**15)["entries"]), 1)

    def test_a_slow_search_blocks_no_other_and_ends_with_its_connection_or_its_time(self):
        path = self.file("a.pgn", game("A") + game("B", LONG_GAME) * 30_000)
        server = self.serve(path, "-j", 1, "--time-limit", "1h")
        self.assertEqual(server.numbers(player="A"), [1])
        slow = server.send(server.path("games", pattern=SLOW_PATTERN))
        time.sleep(0.1)
        self.assertEqual(server.ask("game", number=1)["entry"]["title"], "A – ?")
        slow.sock.shutdown(socket.SHUT_WR)  # as if it left, but it can still hear that the search was cut short
        with slow.getresponse() as response:
            self.assertEqual(response.status, 503)

        hasty = self.serve(path, "--time-limit", "0.1s")
        self.wait_until(lambda: "version" in hasty.ask("archive"))
        response = hasty.get(hasty.path("games", pattern=SLOW_PATTERN))
        self.assertEqual(response.status, 503)
        self.assertIn("--time-limit", json.loads(response.body)["error"])
