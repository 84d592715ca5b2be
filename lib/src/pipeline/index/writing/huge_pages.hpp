#pragma once

#include <sys/mman.h>

#include <cstddef>
#include <memory>

namespace movetext::pipeline::index {

/// Packing scatters its entries over arrays of many megabytes. In huge pages, that costs far fewer faults and misses.
template <class Items>
void reserve_huge(Items& items, std::size_t count) {
    items.reserve(count);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = 2 << 20;
    void* begin = items.data();
    std::size_t size = count * sizeof(items[0]);
    if (std::align(page, page, begin, size) != nullptr) ::madvise(begin, size - size % page, MADV_HUGEPAGE);
#endif
}

}  // namespace movetext::pipeline::index
