# shellcheck shell=bash disable=SC2034,SC2154
# Configuring and building. Nothing here reads standard input, which belongs to the tool.

# configure FOLDER [CMAKE OPTION]...
configure() {
    local folder=$1 log generator=()
    shift
    [[ -f $folder/CMakeCache.txt ]] || ! command -v ninja >/dev/null || generator=(-G Ninja)
    if ! log=$(cmake -S "$root" -B "$folder" "${generator[@]}" "$@" </dev/null 2>&1); then
        printf '%s\n\nThe build needs what these Debian packages hold:\n%s\n' "$log" "${build_packages[*]}" >&2
        exit 2
    fi
}

# compile FOLDER [TARGET]: silent when there is nothing to do.
compile() (
    command -v flock >/dev/null && exec 9>"$1/.lock" && flock 9
    cmake --build "$1" --parallel "$(nproc)" --target "${2:-all}" </dev/null 2>&1 |
        { grep --line-buffered -v -e 'no work to do' -e 'Re-checking globbed' || true; } >&2 || exit 2
)

configured_for() { [[ -d $root/build/apps/CMakeFiles/$1.dir ]]; }

build_tools() {
    require "${build_packages[@]}"
    try_to_install pgn-extract # for its book of openings
    configured_for pgn-replay || configure "$root/build"
    compile "$root/build" tools
}

# A newcomer's first command installs and compiles nothing for the other tools.
build_validate() {
    require "${validate_packages[@]}"
    configured_for pgn-replay || local -x MOVETEXT_VALIDATE_ONLY=1
    configured_for pgn-validate || configure "$root/build"
    compile "$root/build" pgn-validate
}

with_python=(-DMOVETEXT_PYTHON=ON -DPython3_EXECUTABLE="$(command -v "$system_python" || echo "$system_python")")

# Afterwards the module can be imported from build/python.
build_python() {
    require "${build_packages[@]}" "${python_packages[@]}"
    [[ -d $root/build/python/movetext ]] || configure "$root/build" "${with_python[@]}"
    compile "$root/build" python_core
}

# configure_tests FOLDER [CMAKE OPTION]...
configure_tests() {
    require "${build_packages[@]}" "${test_packages[@]}"
    local strict=()
    [[ -z ${CI:-} ]] || strict=(-DMOVETEXT_WERROR=ON)
    configure "$1" -DMOVETEXT_TESTS=ON "${with_python[@]}" "${strict[@]}" "${@:2}"
}

build_tests() {
    configure_tests "$root/build"
    compile "$root/build"
}

# What the viewer page is linted and tested with.
prepare_node() {
    command -v npm >/dev/null || require nodejs npm
    local folder=$root/tests/browser
    [[ $folder/node_modules -nt $folder/package-lock.json ]] ||
        (cd "$folder" && npm ci --silent --no-audit --no-fund && touch node_modules) </dev/null >&2
}

prepare_browser() {
    command -v chromium >/dev/null || require chromium fonts-dejavu-core
    command -v firefox-esr >/dev/null || command -v firefox >/dev/null || require firefox-esr
    command -v pdftotext >/dev/null || require poppler-utils
    prepare_node
}

# configure_sanitized FOLDER [COMPILER OPTION]: the tests and the fuzz targets, built by clang++ with sanitizers.
configure_sanitized() {
    require "${clang_packages[@]}"
    local checks="-fsanitize=address,undefined,fuzzer-no-link -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS"
    configure_tests "$1" -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_BUILD_TYPE=None -DMOVETEXT_FUZZ=ON -DMOVETEXT_PYTHON=OFF \
        -DCMAKE_CXX_FLAGS="-O1 -gline-tables-only $checks ${2:-}"
}

# Tracing makes the code several times slower, and only a long run of a fuzzer gains from it.
without_tracing=-fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth
