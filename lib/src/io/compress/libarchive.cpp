#include "io/compress/libarchive.hpp"

#include <dlfcn.h>

#include <string>

#include "io/error.hpp"

namespace movetext::io {
namespace {

#ifdef __APPLE__
constexpr const char* libarchive_file = "libarchive.dylib";
#else
constexpr const char* libarchive_file = "libarchive.so.13";
#endif

void* loaded(void* address) {
    if (!address) throw Error{std::string{"reading a zip archive needs libarchive: "} + ::dlerror()};
    return address;
}

}  // namespace

Libarchive::Libarchive() : library_{loaded(::dlopen(libarchive_file, RTLD_LAZY | RTLD_LOCAL))} {}

const Libarchive& Libarchive::get() {
    static const Libarchive library;
    return library;
}

Libarchive::Symbol Libarchive::find(const char* name) const {
    return {loaded(::dlsym(library_, name))};
}

}  // namespace movetext::io
