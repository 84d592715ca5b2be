# shellcheck shell=bash disable=SC2154
# ./run duckdb: DuckDB must read the CSV and the JSON Lines that the tools write.

build_tools
require python3
install_from_conda_forge "$root/build/duckdb" duckdb duckdb-cli
cd "$root/tests/cli" || exit 2
PATH=$root/build/duckdb/bin:$PATH "$system_python" -B -m unittest with_duckdb
