// Linked into pgn-replay in a sanitized build. fontconfig, which librsvg loads, never frees its configuration.

extern "C" const char* __lsan_default_suppressions() {
    return "leak:libfontconfig.so";
}

extern "C" const char* __lsan_default_options() {
    return "print_suppressions=0";
}
