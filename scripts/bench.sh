# shellcheck shell=bash disable=SC2154
# ./run bench [ARGUMENT]...

require python3 zstd time pgn-extract scid
build_tools
build_python
compile "$root/build" screen-share
exec "$system_python" -B "$root/bench/bench.py" "$@"
