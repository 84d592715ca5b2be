"""No order of calls may crash or hang the interpreter. What might is tried in a process of its own."""

import gc
import os
import pickle
import random
import subprocess
import sys
import threading
import warnings

import movetext
from tools import SAMPLES, ToolTest


class Robustness(ToolTest):
    def many_games(self):
        return self.file("many.pgn", ((SAMPLES / "tournament.pgn").read_text() + "\n") * 1000)

    def start(self, program, *arguments):
        process = subprocess.Popen([sys.executable, "-B", "-c", "import movetext, os, sys\n" + program, *arguments],
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
        self.enterContext(process)
        self.addCleanup(process.kill)
        return process

    def outcome(self, process):
        return process.wait(timeout=60), process.stdout.read()

    def test_objects_outlive_what_they_came_from(self):
        with movetext.read(SAMPLES / "tournament.pgn") as reader:
            move = next(reader).moves[0]
        self.assertEqual(list(reader), [])
        del reader
        gc.collect()
        self.assertEqual((move.san, move.position.men["e4"]), ("e4", "P"))

    def test_threads_may_share_a_reader(self):
        reader, seen = movetext.read(self.many_games()), []
        threads = [threading.Thread(target=lambda: seen.extend([game.field("game") for game in reader]))
                   for _ in range(4)]
        for thread in threads:
            thread.start()
        for thread in threads:
            thread.join()
        self.assertEqual(sorted(seen), list(range(1, 15001)))

    def test_a_python_thread_can_feed_the_pipe_that_is_read(self):
        os.mkfifo(pipe := self.folder / "pipe")
        feeder = threading.Timer(0.1, lambda: pipe.write_text("1. e4 *\n" * 50_000))
        feeder.start()
        self.assertEqual(movetext.validate(pipe).valid, 50_000)
        feeder.join()

    def test_a_python_thread_can_empty_the_pipe_that_is_written(self):
        os.mkfifo(pipe := self.folder / "pipe")
        seen = []
        drain = threading.Timer(0.1, lambda: seen.append(pipe.read_text().count("1. e4")))
        drain.start()
        movetext.write([movetext.Game(["e4"])] * 5000, pipe)
        drain.join()
        self.assertEqual(seen, [5000])

    def test_ctrl_c_ends_a_wait_for_a_pipe(self):
        os.mkfifo(pipe := self.folder / "pipe")
        for path in ("-", pipe):
            for call in ("list(movetext.read(path))", "movetext.validate(path)", "movetext.table(path).to_numpy()"):
                process = self.start("import numpy, signal\npath = sys.argv[1]\n"
                                     "signal.signal(signal.SIGALRM, signal.default_int_handler)\n"
                                     "signal.setitimer(signal.ITIMER_REAL, 0.2)\n"
                                     f"try: {call}\nexcept KeyboardInterrupt: print('stopped')", path)
                self.assertEqual(self.outcome(process), (0, "stopped\n"), call)

    def test_python_may_end_in_the_middle_of_a_reading(self):
        process = self.start("import threading\npath = sys.argv[1]\nreader = movetext.read(path)\nnext(reader)\n"
                             "stream = movetext.table(path).__arrow_c_stream__()\n"
                             "def work(call):\n    try:\n        while True: call(path)\n"
                             "    except movetext.Error: pass\n"
                             "for call in (movetext.validate, lambda path: list(movetext.read(path))):\n"
                             "    threading.Thread(target=work, args=[call], daemon=True).start()\n"
                             "sum(1 for _ in movetext.read(path))", self.many_games())
        self.assertEqual(self.outcome(process), (0, ""))

    def test_a_forked_child_is_refused_the_parent_s_reading_and_can_start_its_own(self):
        process = self.start("reader = movetext.read(sys.argv[1])\nnext(reader)\n"
                             "if os.fork() == 0:\n    try: list(reader)\n"
                             "    except movetext.Error: print(movetext.validate(sys.argv[1]).games)\n"
                             "else:\n    os.wait()\n    print(len(list(reader)))", self.many_games())
        self.assertEqual(self.outcome(process), (0, "15000\n14999\n"))

    def test_a_forked_child_leaves_its_parent_s_output_alone(self):
        process = self.start("writer = movetext.Writer(sys.argv[1])\nwriter.write(movetext.Game())\n"
                             "if os.fork(): os.wait(), writer.close()", self.folder / "out.pgn")
        self.assertEqual((self.outcome(process), movetext.validate(self.folder / "out.pgn").games), ((0, ""), 1))

    def test_a_table_of_a_pipe_serves_once(self):
        os.mkfifo(pipe := self.folder / "pipe")
        threading.Timer(0.1, lambda: pipe.write_text("1. e4 *")).start()
        rows = movetext.table(pipe, columns="plies")
        self.assertEqual(list(rows.to_numpy()["plies"]), [1])
        self.assertRaisesRegex(movetext.Error, "only once", rows.to_numpy)

    def test_pickling_is_refused_in_every_protocol(self):
        game = movetext.Game(["e4"])
        for thing in (game, game.moves, game.moves[0], game.end, movetext.read([]), movetext.table([])):
            for protocol in range(pickle.HIGHEST_PROTOCOL + 1):
                self.assertRaises(TypeError, pickle.dumps, thing, protocol)

    def test_random_calls_with_any_arguments_only_raise(self):
        self.enterContext(warnings.catch_warnings())
        warnings.simplefilter("ignore")
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(self.folder)
        chance = random.Random(17)
        values = [None, 0, 1, -1, 2**70, "", "e4", "e5", "Nf3", "--", "32-28", "f5", "\0", "\ud800", "1-0", "uci",
                  b"x", [], [1], ["}"], "x" * 9999]
        things = [*movetext.read(SAMPLES), *movetext.parse('[FEN "x"] 1. e4 * 1. e4 (1. d4 d4) e4 *'),
                  movetext.read(SAMPLES), movetext.table(SAMPLES), movetext.Writer("out.pgn")]
        kinds = set()
        for _ in range(30_000):
            thing = chance.choice(things)
            name = chance.choice([name for name in dir(thing) if name[0] != "_"] + ["__getitem__", "__repr__"])
            try:
                if chance.random() < 0.1 and isinstance(getattr(type(thing), name, None), property):
                    setattr(thing, name, chance.choice(values))
                made = getattr(thing, name)
                made = made(*chance.choices(values, k=chance.randrange(3))) if callable(made) else made
            except (movetext.Error, TypeError, ValueError, LookupError, AttributeError):
                continue
            for one in made if isinstance(made, list) else [made]:
                if type(one).__module__.startswith("movetext"):
                    kinds.add(type(one).__name__)
                    things.append(one)
        self.assertLessEqual({"Game", "Line", "Move", "Position", "Tags"}, kinds)
