#include "io/shared_library.hpp"

#include <dlfcn.h>

#include <utility>

#include "io/error.hpp"

namespace movetext::io {
namespace {

std::string library_file(const std::string& name, int version) {
#ifdef __APPLE__
    return name + '.' + std::to_string(version) + ".dylib";
#else
    return name + ".so." + std::to_string(version);
#endif
}

}  // namespace

SharedLibrary::SharedLibrary(const std::string& name, int version, std::string need)
    : need_{std::move(need)},
      handle_{required(::dlopen(library_file(name, version).c_str(), RTLD_LAZY | RTLD_LOCAL))} {}

SharedLibrary::Symbol SharedLibrary::find(const char* name) const {
    return {required(::dlsym(handle_, name))};
}

void* SharedLibrary::required(void* address) const {
    if (!address) throw Error{need_ + ": " + ::dlerror()};
    return address;
}

}  // namespace movetext::io
