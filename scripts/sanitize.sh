# shellcheck shell=bash disable=SC2154
# ./run sanitize [CTEST ARGUMENT]...

configure_sanitized "$root/build/sanitize" "$without_tracing"
compile "$root/build/sanitize"
# Status 1 means an invalid game, so a sanitizer's report must end the program in another way.
ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99:print_stacktrace=1 MOVETEXT_SANITIZED=1 \
    ctest --test-dir "$root/build/sanitize" --output-on-failure --parallel "$(nproc)" --exclude-regex '^browser$' "$@"
