"""A data source for Apache Spark 4, with a shard of the input in each partition.

    movetext.spark.register(spark)
    moves = spark.read.format("movetext").option("rows", "moves").option("columns", "key,san").load("/data/dumps")

The options are the arguments of `movetext.table`, and `shards` is the number of partitions. Every executor needs the
module, and must see the inputs under the same paths.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterator, Mapping
from typing import Any

import pyarrow
from pyspark.sql import SparkSession, types
from pyspark.sql.datasource import DataSource, DataSourceReader, InputPartition

from . import Error, Search, Table, table

TYPES = {"boolean": types.BooleanType(), "integer": types.LongType(), "real": types.DoubleType(),
         "text": types.StringType(), "board": types.BinaryType()}
FLAGS = {"strict", "lenient", "variations", "either_colour", "invert"}
NUMBERS = {"shards", "jobs", "in_a_row", "seed"}
# Partitions cannot see one another's rows.
WORK_OF_SPARK = {"unique": "dropDuplicates", "unique_by": "dropDuplicates", "limit": "limit",
                 "sample_rows": "sample", "shard": 'the option "shards"'}
KNOWN = {"rows", "columns", "where", "pattern", "shards", *Search.__annotations__} - WORK_OF_SPARK.keys()

SHARD_BYTES = 32 << 20
MOST_USUAL_SHARDS = 64  # each shard of a large file also passes over the games of the others


def argument(name: str, value: str) -> Any:
    """Spark hands every option over as text."""
    if name in WORK_OF_SPARK:
        raise Error(f"{name} does not work across partitions; use {WORK_OF_SPARK[name]}")
    if name not in KNOWN:
        raise Error(f"there is no option {name!r}; the options are {', '.join(sorted(KNOWN))}")
    if name in FLAGS:
        if value.lower() not in ("true", "false"):
            raise Error(f"{name} is true or false, not {value!r}")
        return value.lower() == "true"
    if name in NUMBERS:
        if not value.isdecimal():
            raise Error(f"{name} is a whole number, not {value!r}")
        return int(value)
    if name == "sample" and not value.endswith("%"):
        raise Error(f"sample is a share here, such as 1%, not {value!r}")
    return os.path.abspath(value) if name == "rules" else value


def local_path(path: str) -> str:
    local = path.removeprefix("file://")
    if not os.path.isfile(local) and not os.path.isdir(local):
        raise Error(f"{path} is no file or folder; the inputs must lie on a file system that all executors share")
    return os.path.abspath(local)


def size_of(path: str) -> int:
    files = [os.path.join(folder, name) for folder, _, names in os.walk(path) for name in names]
    return sum(os.path.getsize(file) for file in [path, *files] if os.path.isfile(file))


def for_spark(column: Any) -> Any:
    """Spark has no lists of unsigned bytes, so a board becomes binary."""
    if not pyarrow.types.is_fixed_size_list(column.type):
        return column
    boards = pyarrow.binary(column.type.list_size)
    return pyarrow.Array.from_buffers(boards, len(column), [None, column.values.buffers()[1]]).cast(pyarrow.binary())


class Shards(DataSourceReader):  # type: ignore[misc]
    """A shard gives the same rows whenever it is read, so Spark may run a task again."""

    def __init__(self, options: Mapping[str, str]) -> None:
        given = {name.lower(): value for name, value in options.items()}
        paths = json.loads(given.pop("paths", "[]")) + ([given.pop("path")] if "path" in given else [])
        if not paths:
            raise Error("name a file or a folder, as in load(path)")
        self.paths = [local_path(path) for path in paths]
        self.arguments = {name: argument(name, value) for name, value in {"jobs": "1", **given}.items()}
        if "shards" in given:
            self.count = self.arguments.pop("shards")
        else:
            self.count = min(sum(map(size_of, self.paths)) // SHARD_BYTES + 1, MOST_USUAL_SHARDS)
        if self.count < 1:
            raise Error("shards must be at least 1")

    def rows(self, shard: int) -> Table:
        return table(self.paths, shard=f"{shard}/{self.count}", **self.arguments)

    def partitions(self) -> list[InputPartition]:
        return [InputPartition(shard) for shard in range(1, self.count + 1)]

    def read(self, partition: InputPartition) -> Iterator[Any]:
        for batch in pyarrow.RecordBatchReader.from_stream(self.rows(partition.value)):
            yield pyarrow.record_batch([for_spark(column) for column in batch.columns], names=batch.schema.names)


class Games(DataSource):  # type: ignore[misc]
    """The format "movetext"."""

    @classmethod
    def name(cls) -> str:
        return "movetext"

    def schema(self) -> types.StructType:
        columns = Shards(self.options).rows(1).columns
        return types.StructType([types.StructField(name, TYPES[kind]) for name, kind in columns.items()])

    def reader(self, schema: types.StructType) -> Shards:
        if schema.simpleString() != self.schema().simpleString():
            raise Error('the types are those of the fields; choose them with the option "columns", not with a schema')
        return Shards(self.options)


def register(spark: SparkSession) -> None:
    """Makes the format "movetext" known to the session."""
    spark.dataSource.register(Games)
