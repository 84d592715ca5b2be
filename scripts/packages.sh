# shellcheck shell=bash disable=SC2034,SC2154
# The Debian packages that each task needs, and their installation. What Debian lacks comes from conda-forge.

validate_packages=(g++ cmake ninja-build pkg-config libcli11-dev nlohmann-json3-dev libfmt-dev
    libexpected-dev libtbb-dev libzstd-dev zlib1g-dev libbz2-dev liblzma-dev libarchive-dev libutf8proc-dev
    libre2-dev libhwy-dev libxxhash-dev libuchardet-dev)
build_packages=("${validate_packages[@]}" librsvg2-dev libgif-dev libcpp-httplib-dev)
engine_packages=(stockfish fairy-stockfish)
python_packages=(python3-dev pybind11-dev)
test_packages=(doctest-dev "${python_packages[@]}" python3-pandas mypy python3-jsonschema python3-pil pgn-extract "${engine_packages[@]}" zstd bzip2 xz-utils zip
    jq parallel git patch polyglot)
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

# install_from_conda_forge FOLDER PROGRAM PACKAGE...: does nothing if FOLDER/bin has the program.
install_from_conda_forge() {
    local folder=$1 program=$2
    shift 2
    [[ ! -x $folder/bin/$program ]] || return 0
    if ! command -v micromamba >/dev/null; then
        echo "This task installs $* with micromamba, which is not on PATH." >&2
        echo "It is one program: see \"Micromamba Installation\" in the Mamba manual, or conda-forge's package micromamba." >&2
        exit 2
    fi
    echo "Installing $* into $folder" >&2
    micromamba create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" </dev/null >&2
}

# conda-forge's names for the build's packages. It has each library's newest release, and the newest GCC.
newest_packages=(gxx cmake ninja pkg-config cli11 nlohmann_json fmt cpp-expected tbb-devel zstd zlib bzip2 liblzma-devel
    libarchive libutf8proc re2 libhwy xxhash uchardet librsvg glib expat libxml2-devel giflib cpp-httplib)

# For environments from conda-forge, so that their Python can load the module that ./run builds.
system_python_version() { "$system_python" -c 'import sys; print("%d.%d" % sys.version_info[:2])'; }

# An environment in build/arrow with what Debian lacks for the Python module's tests.
prepare_conda_python() {
    conda_python=$root/build/arrow/bin/python
    install_from_conda_forge "$root/build/arrow" python "python=$(system_python_version)" pyarrow polars \
        python-duckdb chess pandas pip scikit-build-core pybind11
}
