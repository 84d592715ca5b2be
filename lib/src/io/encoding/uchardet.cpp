#include "io/encoding/uchardet.hpp"

#include <uchardet/uchardet.h>

#include <memory>
#include <optional>

#include "io/error.hpp"
#include "io/shared_library.hpp"

namespace movetext::io {
namespace {

struct Uchardet {
    SharedLibrary library{"libuchardet", 0, "telling code pages apart needs uchardet"};
    decltype(&uchardet_new) create = library.find("uchardet_new");
    decltype(&uchardet_delete) destroy = library.find("uchardet_delete");
    decltype(&uchardet_handle_data) add = library.find("uchardet_handle_data");
    decltype(&uchardet_data_end) end = library.find("uchardet_data_end");
    decltype(&uchardet_get_charset) verdict = library.find("uchardet_get_charset");
};

std::optional<Uchardet> load_uchardet() {
    try {
        return Uchardet{};
    } catch (const Error&) {
        return std::nullopt;
    }
}

}  // namespace

std::string ask_uchardet(std::string_view bytes) {
    static const std::optional<Uchardet> calls = load_uchardet();
    if (!calls) return {};
    const std::unique_ptr<std::remove_pointer_t<uchardet_t>, decltype(&uchardet_delete)> state{calls->create(),
                                                                                               calls->destroy};
    if (calls->add(state.get(), bytes.data(), bytes.size()) != 0) return {};
    calls->end(state.get());
    return calls->verdict(state.get());
}

}  // namespace movetext::io
