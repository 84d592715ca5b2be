# shellcheck shell=bash disable=SC2154
# ./run lint

require "${clang_packages[@]}" clang-format clang-tidy shellcheck flake8 mypy python3-numpy git
cd "$root" || exit 2
files() { git ls-files -z --cached --others --exclude-standard -- "$@"; }

echo "clang-format" >&2
files '*.cpp' '*.hpp' | xargs -0 clang-format --dry-run --Werror

echo "shellcheck" >&2
files run .ci/run '*.sh' | xargs -0 shellcheck --external-sources

echo "flake8, mypy" >&2
files '*.py' | xargs -0 "$system_python" -m flake8
files '*.py' '*.pyi' ':!tests' | xargs -0 "$system_python" -m mypy --cache-dir=build/mypy

echo "direction of includes" >&2
"$system_python" -B scripts/check_includes.py

echo "eslint, tsc" >&2
prepare_node
npm --silent --prefix tests/browser run lint

# A folder is checked as the one unit that it is compiled as, so that its headers are parsed once.
echo "clang-tidy" >&2
configure_tests build/lint -DCMAKE_CXX_COMPILER=clang++ -DMOVETEXT_UNITY=ON -DMOVETEXT_FUZZ=ON
jq -r '.[].file | select(endswith("page_assets.cpp") | not)' build/lint/compile_commands.json | sort -u |
    xargs -d '\n' -n 1 -P "$(nproc)" clang-tidy -p build/lint --config-file=.clang-tidy --quiet 2>&1 |
    { grep -v 'warnings\? generated' || true; }
