# shellcheck shell=bash disable=SC2154
# ./run package: builds the Debian package, then tries each way to install, from the committed tree and with it gone.

require git dpkg-dev file man-db zsh fish
build_tools
rm -f "$root"/build/movetext_*.deb
(cd "$root/build" && cpack >&2)
deb=$(echo "$root"/build/movetext_*.deb)

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch" || exit 2
cp -r "$root/docs/examples/library" example
cat "$root/samples/chess.pgn" "$root/docs/examples/round3.pgn" >games.pgn

# expect TEXT COMMAND...
expect() {
    local said
    said=$("${@:2}" 2>&1) || true
    [[ $said == *"$1"* ]] || { printf '%s gave no "%s":\n%s\n' "${*:2}" "$1" "$said" >&2 && exit 1; }
}

# try_example NAME [CMAKE OPTION]...
try_example() {
    cmake -S example -B "$1" -G Ninja "${@:2}" >/dev/null
    cmake --build "$1" >/dev/null
    rm -rf "$1/_deps"
    expect "4 valid games written" "$1/tidy" games.pgn out.pgn
}

# try_tools PREFIX
try_tools() {
    local tool
    rm -f games.pgn.mti
    for tool in pgn-{validate,convert,replay,annotate,repair,edit,filter,stats,index,serve}; do
        if [[ $tool == pgn-serve ]]; then
            expect "5 games" timeout 2 "$1/bin/$tool" --no-open games.pgn
        else
            expect "5 games" "$1/bin/$tool" games.pgn
        fi
        expect "--shard" man -l "$1/share/man/man1/$tool.1.gz"
        # shellcheck disable=SC2016
        expect crazyhouse bash -c 'source "$1" && "_${0/-/_}" "$0" craz --variant && echo "${COMPREPLY[@]}"' \
            "$tool" "$1/share/bash-completion/completions/$tool"
        expect crazyhouse fish -c "source '$1/share/fish/vendor_completions.d/$tool.fish'; complete -C '$tool --variant craz'"
        zsh -n "$1/share/zsh/vendor-completions/_$tool"
    done
}

try_installed() {
    try_tools "$1"
    try_example "$1-example" -DCMAKE_PREFIX_PATH="$1"
}

dpkg-deb --extract "$deb" unpacked
PATH=$scratch/unpacked/usr/bin:$PATH try_installed "$scratch/unpacked/usr"
echo "The Debian package works: $deb"

git clone -q "file://$root" clone
cmake -S clone -B clone/build -G Ninja >/dev/null
cmake --build clone/build >/dev/null
cmake --install clone/build --prefix "$scratch/prefix" >/dev/null
rm -rf clone
PATH=$scratch/prefix/bin:$PATH try_installed "$scratch/prefix"
echo "cmake --install from a clone works, and so does find_package."

try_example fetched -DMOVETEXT_GIT_URL="file://$root"
echo "FetchContent works."

# try_pip NAME SOURCE. With the build's tools in the environment, pip needs no registry.
try_pip() {
    "$conda_python" -m venv --system-site-packages "$1"
    "$1/bin/python" -m pip install --quiet --no-index --no-build-isolation "$2"
    rm -rf clone
    expect "5 games, 1 invalid, in $scratch/$1" "$1/bin/python" -c 'import movetext as m; s = m.validate("games.pgn")
print(f"{s.games} games, {s.invalid} invalid, in {m.__file__}")'
    expect _core.pyi find "$1" -name '*.pyi' -path '*/movetext/*'
    PATH=$scratch/$1/bin:$PATH try_tools "$scratch/$1"
}

prepare_conda_python
git clone -q "file://$root" clone
try_pip from-clone ./clone
try_pip from-url "git+file://$root"
echo "pip installs the module and the tools, from a clone and from a Git URL."

# Remove build/newest to get the releases of the day.
newest=$root/build/newest
install_from_conda_forge "$newest" g++ "${newest_packages[@]}"
git clone -q "file://$root" clone
with_newest() { PATH=$newest/bin:$PATH CXX=$newest/bin/g++ "$@"; }
with_newest cmake -S clone -B clone/build -G Ninja -DCMAKE_PREFIX_PATH="$newest" >/dev/null
with_newest cmake --build clone/build >&2
with_newest cmake --install clone/build --prefix "$scratch/newest" >/dev/null
rm -rf clone
PATH=$scratch/newest/bin:$PATH try_tools "$scratch/newest"
echo "The tools work with conda-forge's newest libraries and $("$newest/bin/g++" --version | head -1)."
