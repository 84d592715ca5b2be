"""Validates, converts, filters or edits game archives on a Spark cluster, one shard to a task.

    spark-submit spark/archives.py validate --shards 64 --output /data/findings /data/dumps
    spark-submit spark/archives.py convert --to jsonl.zst --output /data/games /data/dumps
    spark-submit spark/archives.py filter --options "--pattern mate" --output /data/mates /data/dumps

Every executor needs the tools, and must see the inputs and the output folder under the same paths. The merged
summary goes to standard output, and the exit status is the worst of any shard. A folder that is finished gets the
empty file _SUCCESS.
"""

import argparse
import json
import os
import shlex
import subprocess
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pyspark import SparkContext

Summary = dict[str, Any]


@dataclass
class Outcome:
    status: int
    summary: Summary
    failures: set[str]


def merge(a: Outcome, b: Outcome) -> Outcome:
    if not a.summary or not b.summary:
        return Outcome(2, {}, a.failures | b.failures)
    codes: Counter[str] = Counter(a.summary["codes"]) + Counter(b.summary["codes"])
    counts = {key: count + b.summary[key] for key, count in a.summary.items() if isinstance(count, int)}
    summary = {**a.summary, **counts, "codes": dict(sorted(codes.items()))}
    return Outcome(max(a.status, b.status), summary, a.failures | b.failures)


def run_shard(options: argparse.Namespace, shard: int) -> Outcome:
    """A part appears only when it is complete, so Spark may run a task again."""
    name = f"pgn-{options.tool}"
    ending = options.to or ("pgn" if options.tool == "edit" else "jsonl")
    part = options.output / f"part-{shard:05}.{ending}"
    with TemporaryDirectory() as folder, open(Path(folder, "log"), "w+", errors="replace") as log:
        summary = Path(folder, "summary.json")
        command = [str(options.bin / name) if options.bin else name, "-j", str(options.threads),
                   "--shard", f"{shard}/{options.shards}", "--summary", str(summary), "-o", str(part)]
        # With -q, all that a tool says under its name is a failure.
        command += ["--format", "jsonl"] if options.tool == "validate" else ["-q"]
        status = subprocess.run([*command, *options.options, "--", *map(str, options.inputs)], stderr=log).returncode
        log.seek(0)
        failures = {line for line in log if line.startswith(name + ":")}
        if not summary.exists() and status == 2:  # wrong usage, which another attempt would not mend
            return Outcome(status, {}, failures)
        if not summary.exists():
            raise RuntimeError(f"shard {shard} ended with status {status}: {''.join(failures)}")
        return Outcome(status, json.loads(summary.read_text()), failures)


def absolute(path: str) -> Path:
    return Path(path).absolute()


def with_options_joined(words: list[str]) -> list[str]:
    """argparse would take the value in `--options --lenient` for an option of its own."""
    rest = iter(words)
    return [f"{word}={next(rest, '')}" if word == "--options" else word for word in rest]


def lies_in(folder: Path, output: Path) -> bool:
    """Whether the tools would come to the output on their way through the folder, whose links they follow."""
    seen = set()
    for parent, folders, files in os.walk(folder, followlinks=True):
        if any(output.is_relative_to(Path(parent, name).resolve()) for name in [".", *files]):
            return True
        seen.add(Path(parent).resolve())
        folders[:] = [name for name in folders if Path(parent, name).resolve() not in seen]
    return False


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("tool", choices=["validate", "convert", "filter", "edit"])
    parser.add_argument("inputs", nargs="+", type=absolute, help="archives or folders")
    parser.add_argument("--output", required=True, type=absolute, help="a new folder, for a file from each shard")
    parser.add_argument("--to", help="the ending of the parts, such as pgn.zst; by default jsonl, or pgn for edit")
    parser.add_argument("--options", type=shlex.split, action="extend", default=[],
                        help="further options of the tool, in one argument")
    parser.add_argument("--shards", type=int, help="by default, one for each core of the cluster")
    parser.add_argument("--threads", type=int, default=1, help="for each task; match it to spark.task.cpus")
    parser.add_argument("--bin", type=absolute, help="the folder of the tools, if they are not on PATH")
    options = parser.parse_args(with_options_joined(sys.argv[1:]))
    if options.tool == "validate":
        options.to = "jsonl"
    if options.output.exists():
        parser.error(f"{options.output} exists, and parts of an earlier run would mix with the new ones")
    for path in options.inputs:
        if lies_in(path, options.output.resolve()):
            parser.error(f"{options.output} lies in the input {path}, so the tasks would read one another's parts")
    return options


def main() -> int:
    options = read_options()
    options.output.mkdir(parents=True)
    with SparkContext(appName=f"movetext {options.tool}") as spark:
        spark.setLogLevel("WARN")
        options.shards = options.shards or spark.defaultParallelism
        shards = spark.parallelize(range(1, options.shards + 1), options.shards)
        outcome: Outcome = shards.map(lambda shard: run_shard(options, shard)).reduce(merge)
    sys.stderr.writelines(sorted(outcome.failures))
    if outcome.summary:
        print(json.dumps(outcome.summary))
    if outcome.status < 2:
        (options.output / "_SUCCESS").touch()
    elif not any(options.output.iterdir()):
        options.output.rmdir()
    return outcome.status


if __name__ == "__main__":
    sys.exit(main())
