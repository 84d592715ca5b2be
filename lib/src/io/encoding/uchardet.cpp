#include "io/encoding/uchardet.hpp"

#include <uchardet/uchardet.h>

#include <memory>

namespace movetext::io {

std::string ask_uchardet(std::string_view bytes) {
    const std::unique_ptr<uchardet, decltype(&uchardet_delete)> state{uchardet_new(), uchardet_delete};
    if (uchardet_handle_data(state.get(), bytes.data(), bytes.size()) != 0) return {};
    uchardet_data_end(state.get());
    return uchardet_get_charset(state.get());
}

}  // namespace movetext::io
