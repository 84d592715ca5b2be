#pragma once

#include <cstddef>
#include <memory>
#include <string_view>
#include <utility>
#include <vector>

#include "text/short_text.hpp"

namespace movetext::text {

/// Keeps copies of texts at addresses that never change. A copy of a store shares what has been kept so far, so the
/// views stay valid for as long as either lives.
class Store {
public:
    Store() = default;
    Store(const Store& other) : blocks_{other.blocks_} {}
    Store(Store&& other) noexcept { swap(other); }
    Store& operator=(Store other) noexcept {
        swap(other);
        return *this;
    }
    ~Store() = default;

    /// Each copy suits ShortText::of_padded(), if it is short enough.
    std::string_view keep(std::string_view text);
    /// It takes all its room, so that the next one need not wait for its size.
    std::string_view keep(ShortText text) { return text.in(take(ShortText::room, ShortText::room)); }
    void clear() {
        if (!blocks_.empty()) *this = {};
    }

private:
    /// So many bytes, with room to write more.
    char* take(std::size_t size, std::size_t room) {
        if (room > room_) add_block(room);
        room_ -= size;
        return std::exchange(free_, free_ + size);
    }
    void add_block(std::size_t least_size);
    void swap(Store& other) noexcept;

    std::vector<std::shared_ptr<char[]>> blocks_;
    char* free_ = nullptr;  ///< in the last block
    std::size_t room_ = 0;
};

}  // namespace movetext::text
