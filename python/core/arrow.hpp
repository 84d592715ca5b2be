#pragma once

#include <cstdint>
#include <functional>
#include <movetext/table.hpp>

// The three structs of Apache Arrow's C data and C stream interfaces, whose layout is fixed for all time.
extern "C" {

struct ArrowSchema {
    const char* format;
    const char* name;
    const char* metadata;
    std::int64_t flags;
    std::int64_t n_children;
    ArrowSchema** children;
    ArrowSchema* dictionary;
    void (*release)(ArrowSchema*);
    void* private_data;
};

struct ArrowArray {
    std::int64_t length;
    std::int64_t null_count;
    std::int64_t offset;
    std::int64_t n_buffers;
    std::int64_t n_children;
    const void** buffers;
    ArrowArray** children;
    ArrowArray* dictionary;
    void (*release)(ArrowArray*);
    void* private_data;
};

struct ArrowArrayStream {
    int (*get_schema)(ArrowArrayStream*, ArrowSchema*);
    int (*get_next)(ArrowArrayStream*, ArrowArray*);
    const char* (*get_last_error)(ArrowArrayStream*);
    void (*release)(ArrowArrayStream*);
    void* private_data;
};
}

namespace movetext::python {

using Columns = std::vector<Column>;

/// `describe` gives a batch without rows, and `next` the real ones. Both may throw.
ArrowArrayStream arrow_stream(std::function<Columns()> describe, std::function<std::optional<Columns>()> next);

}  // namespace movetext::python
