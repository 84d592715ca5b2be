#include "text/store.hpp"

#include <algorithm>
#include <utility>

namespace movetext::text {

std::string_view Store::keep(std::string_view text) {
    char* const kept = take(text.size(), text.size() + ShortText::room);
    return {kept, text.copy(kept, text.size())};
}

void Store::add_block(std::size_t least_size) {
    constexpr std::size_t smallest_block = 1000;
    room_ = std::max(least_size, smallest_block << std::min<std::size_t>(blocks_.size(), 9));
    free_ = blocks_.emplace_back(new char[room_]).get();
}

void Store::swap(Store& other) noexcept {
    blocks_.swap(other.blocks_);
    std::swap(free_, other.free_);
    std::swap(room_, other.room_);
}

}  // namespace movetext::text
