#include "io/encoding/uchardet.hpp"

#include <dlfcn.h>
#include <uchardet/uchardet.h>

#include <memory>

namespace movetext::io {
namespace {

#ifdef __APPLE__
constexpr const char* uchardet_file = "libuchardet.dylib";
#else
constexpr const char* uchardet_file = "libuchardet.so.0";
#endif

struct Uchardet {
    template <class Function>
    Function* find(const char* name) const {
        return library ? reinterpret_cast<Function*>(::dlsym(library, name)) : nullptr;
    }

    void* library = ::dlopen(uchardet_file, RTLD_LAZY | RTLD_LOCAL);
    decltype(&uchardet_new) create = find<decltype(uchardet_new)>("uchardet_new");
    decltype(&uchardet_delete) destroy = find<decltype(uchardet_delete)>("uchardet_delete");
    decltype(&uchardet_handle_data) add = find<decltype(uchardet_handle_data)>("uchardet_handle_data");
    decltype(&uchardet_data_end) end = find<decltype(uchardet_data_end)>("uchardet_data_end");
    decltype(&uchardet_get_charset) verdict = find<decltype(uchardet_get_charset)>("uchardet_get_charset");
};

}  // namespace

std::string ask_uchardet(std::string_view bytes) {
    static const Uchardet calls;
    if (!calls.create || !calls.destroy || !calls.add || !calls.end || !calls.verdict) return {};
    const std::unique_ptr<std::remove_pointer_t<uchardet_t>, decltype(calls.destroy)> state{calls.create(),
                                                                                            calls.destroy};
    if (calls.add(state.get(), bytes.data(), bytes.size()) != 0) return {};
    calls.end(state.get());
    return calls.verdict(state.get());
}

}  // namespace movetext::io
