# shellcheck shell=bash disable=SC2154
# ./run arrow: the Python module with pyarrow, Polars, DuckDB and python-chess.

build_tools
build_python
prepare_conda_python
cd "$root/tests/python" || exit 2
PYTHONPATH=$root/tests/cli:$root/build/python "$conda_python" -B -m unittest "$@" with_arrow with_python_chess
