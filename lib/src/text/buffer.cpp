#include "text/buffer.hpp"

namespace movetext::text {

void Buffer::grow(std::size_t more) {
    const std::size_t used = size();
    std::vector<char> larger(2 * used + more);
    view().copy(larger.data(), used);
    larger_ = std::move(larger);
    begin_ = larger_.data();
    at_ = begin_ + used;
    end_ = begin_ + larger_.size();
}

}  // namespace movetext::text
