# shellcheck shell=bash disable=SC2154
# The benchmark compares this build with release 1.0.0, which it builds once from the history.

release=$root/build/release-1.0.0
require python3 zstd time pgn-extract git
build_tools
build_python
compile "$root/build" screen-share
if [[ ! -x $release/build/bin/pgn-validate ]]; then
    mkdir -p "$release"
    git -C "$root" archive 7176573 | tar -x -C "$release"
    "$release/run" build
fi
exec "$system_python" -B "$root/bench/bench.py" --release "$release/build/bin" "$@"
