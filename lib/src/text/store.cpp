#include "text/store.hpp"

#include <algorithm>
#include <utility>

namespace movetext::text {

std::string_view Store::keep(std::string_view text) {
    if (text.size() > room_) {
        constexpr std::size_t smallest_block = 512;
        room_ = std::max(text.size(), smallest_block << std::min<std::size_t>(blocks_.size(), 10));
        free_ = blocks_.emplace_back(new char[room_]).get();
    }
    const std::string_view kept{free_, text.copy(free_, text.size())};
    free_ += kept.size();
    room_ -= kept.size();
    return kept;
}

void Store::swap(Store& other) noexcept {
    blocks_.swap(other.blocks_);
    std::swap(free_, other.free_);
    std::swap(room_, other.room_);
}

}  // namespace movetext::text
