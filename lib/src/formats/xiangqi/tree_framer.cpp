#include "formats/xiangqi/tree_framer.hpp"

#include <algorithm>

#include "io/error.hpp"

namespace movetext::formats::xiangqi {
namespace {

/// No game is shorter than its header.
constexpr std::size_t least_header_bytes = 1024;

}  // namespace

bool TreeFramer::advance() {
    take_game();
    return find_next_game();
}

void TreeFramer::take_game() {
    for (std::size_t reach = 4 * least_header_bytes;; reach = std::min(2 * reach, record::limits::game_bytes)) {
        std::string bytes{peek(reach)};
        if (bytes.size() < least_header_bytes) throw io::Error{"the file is cut short inside its header"};
        if (const auto spare = prepare(bytes)) {
            bytes.resize(bytes.size() - *spare);
            take(bytes.size());
            return add_game({bytes});
        }
        const bool is_cut = peek(reach + 1).size() <= reach;
        if (!is_cut && reach < record::limits::game_bytes) continue;
        add_game({bytes});
        throw io::Error{is_cut ? "the file is cut short inside its game" : "its game is past the limit of size"};
    }
}

bool TreeFramer::find_next_game() {
    std::uint64_t passed = 0;
    bool is_padding = true;
    std::string_view head;
    for (; !(head = peek(least_header_bytes)).empty() && !opens_game(head); ++passed) is_padding &= is_zeros(take(1));
    if (!is_padding) leave_out(passed);
    return !head.empty();
}

}  // namespace movetext::formats::xiangqi
