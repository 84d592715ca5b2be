# shellcheck shell=bash disable=SC2034
# The Debian packages that each task needs, and their installation.

build_packages=(g++ cmake ninja-build pkg-config libcli11-dev nlohmann-json3-dev rapidjson-dev libfmt-dev
    libexpected-dev libtbb-dev libzstd-dev zlib1g-dev libbz2-dev liblzma-dev libarchive-dev libutf8proc-dev
    libre2-dev libxxhash-dev)
engine_packages=(stockfish fairy-stockfish)
test_packages=(doctest-dev python3 python3-jsonschema pgn-extract "${engine_packages[@]}" zstd bzip2 xz-utils zip
    jq parallel git)
clang_packages=(clang libclang-rt-dev)

# Debian's Python modules are installed for this interpreter, whichever comes first on PATH.
system_python=/usr/bin/python3
command -v dpkg-query >/dev/null || system_python=python3

missing_packages() {
    local installed package
    installed=$(dpkg-query --show --showformat '${db:Status-Status} ${Package}\n' -- "$@" 2>/dev/null || true)
    for package in "$@"; do
        [[ $installed$'\n' == *"installed $package"$'\n'* && $installed$'\n' != *"-installed $package"$'\n'* ]] ||
            echo "$package"
    done
}

install_packages() {
    local apt=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=300)
    if ((EUID != 0)); then
        command -v sudo >/dev/null || return 1
        apt=(sudo "${apt[@]}")
    fi
    echo "Installing $*" >&2
    "${apt[@]}" update </dev/null >&2 || true
    "${apt[@]}" install -y --no-install-recommends "$@" </dev/null >/dev/null
}

# Where there is no apt, the build itself says what it cannot find.
try_to_install() {
    command -v dpkg-query >/dev/null || return 0
    local missing
    mapfile -t missing < <(missing_packages "$@")
    ((${#missing[@]} == 0)) || install_packages "${missing[@]}" ||
        echo "These packages could not be installed. As root: apt-get install ${missing[*]}" >&2
}

require() {
    try_to_install "$@"
    ! command -v dpkg-query >/dev/null || [[ -z $(missing_packages "$@") ]] || exit 2
}
