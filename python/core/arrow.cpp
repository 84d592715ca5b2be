#include "arrow.hpp"

#include <cerrno>
#include <memory>
#include <utility>

namespace movetext::python {
namespace {

/// What a schema or an array owns. A consumer may move a child out and keep it longer, so each has its own.
template <class Node>
struct Owned {
    Owned() = default;
    Owned(const Owned&) = delete;
    Owned& operator=(const Owned&) = delete;
    ~Owned() {
        for (Node& child : children) {
            if (child.release != nullptr) child.release(&child);
        }
    }

    /// Hands itself over to the node.
    static Node adopted(std::unique_ptr<Owned> owned, Node node) {
        for (Node& child : owned->children) owned->pointers.push_back(&child);
        node.n_children = std::ssize(owned->pointers);
        node.children = owned->pointers.data();
        node.private_data = owned.release();
        node.release = [](Node* self) {
            delete static_cast<Owned*>(self->private_data);
            self->release = nullptr;
        };
        return node;
    }

    std::vector<Node> children;
    std::vector<Node*> pointers;
    std::string format;
    Column column;
    std::vector<const void*> buffers;
};

ArrowSchema schema_node(std::string format, std::string name, std::vector<ArrowSchema> children = {}) {
    constexpr std::int64_t nullable = 2;
    auto owned = std::make_unique<Owned<ArrowSchema>>();
    owned->format = std::move(format);
    owned->column.name = std::move(name);
    owned->children = std::move(children);
    const ArrowSchema node{.format = owned->format.c_str(), .name = owned->column.name.c_str(), .flags = nullable};
    return Owned<ArrowSchema>::adopted(std::move(owned), node);
}

ArrowSchema column_schema(const Column& column) {
    switch (column.type) {
        case Column::Type::boolean: return schema_node("b", column.name);
        case Column::Type::integer: return schema_node("l", column.name);
        case Column::Type::real: return schema_node("g", column.name);
        case Column::Type::text: return schema_node("u", column.name);
        case Column::Type::board: break;
    }
    // With no rows at all, any size is true, and not every consumer takes 0.
    constexpr std::size_t usual_cells = 64;
    const std::size_t cells = column.cells == 0 ? usual_cells : column.cells;
    return schema_node("+w:" + std::to_string(cells), column.name, {schema_node("C", "item")});
}

ArrowArray array_node(std::unique_ptr<Owned<ArrowArray>> owned, std::size_t rows, std::size_t nulls) {
    const ArrowArray node{.length = static_cast<std::int64_t>(rows),
                          .null_count = static_cast<std::int64_t>(nulls),
                          .n_buffers = std::ssize(owned->buffers),
                          .buffers = owned->buffers.data()};
    return Owned<ArrowArray>::adopted(std::move(owned), node);
}

/// A struct or a list of fixed size, neither of which has nulls here.
ArrowArray parent_array(std::vector<ArrowArray> children, std::size_t rows) {
    auto owned = std::make_unique<Owned<ArrowArray>>();
    owned->buffers = {nullptr};
    owned->children = std::move(children);
    return array_node(std::move(owned), rows, 0);
}

ArrowArray column_array(Column given) {
    auto owned = std::make_unique<Owned<ArrowArray>>();
    const Column& column = owned->column = std::move(given);
    const void* const present = column.nulls == 0 ? nullptr : column.present.data();
    switch (column.type) {
        case Column::Type::boolean: owned->buffers = {present, column.booleans.data()}; break;
        case Column::Type::integer: owned->buffers = {present, column.integers.data()}; break;
        case Column::Type::real: owned->buffers = {present, column.reals.data()}; break;
        case Column::Type::text: owned->buffers = {present, column.offsets.data(), column.bytes.data()}; break;
        case Column::Type::board:
            owned->buffers = {nullptr, column.bytes.data()};
            return parent_array({array_node(std::move(owned), column.bytes.size(), 0)}, column.rows);
    }
    return array_node(std::move(owned), column.rows, column.nulls);
}

class Stream {
public:
    Stream(std::function<Columns()> describe, std::function<std::optional<Columns>()> next)
        : describe_{std::move(describe)}, next_{std::move(next)} {}

    static Stream& of(ArrowArrayStream* stream) { return *static_cast<Stream*>(stream->private_data); }
    const char* last_error() const { return error_.c_str(); }

    int get_schema(ArrowSchema* out) {
        return attempt([&] {
            const Columns schema = describe_();
            std::vector<ArrowSchema> children;
            children.reserve(schema.size());
            for (const Column& column : schema) children.push_back(column_schema(column));
            *out = schema_node("+s", "", std::move(children));
        });
    }

    int get_next(ArrowArray* out) {
        return attempt([&] {
            std::optional<Columns> batch = next_();
            *out = {};
            if (!batch) return;
            const std::size_t rows = batch->front().rows;
            std::vector<ArrowArray> children;
            children.reserve(batch->size());
            for (Column& column : *batch) children.push_back(column_array(std::move(column)));
            *out = parent_array(std::move(children), rows);
        });
    }

private:
    /// After one failure, every call fails.
    template <class Work>
    int attempt(Work work) {
        try {
            if (error_.empty()) work();
        } catch (const std::exception& error) {
            error_ = std::string{"movetext: "} + error.what();
        }
        return error_.empty() ? 0 : EIO;
    }

    std::function<Columns()> describe_;
    std::function<std::optional<Columns>()> next_;
    std::string error_;
};

}  // namespace

ArrowArrayStream arrow_stream(std::function<Columns()> describe, std::function<std::optional<Columns>()> next) {
    return {.get_schema = [](ArrowArrayStream* self, ArrowSchema* out) { return Stream::of(self).get_schema(out); },
            .get_next = [](ArrowArrayStream* self, ArrowArray* out) { return Stream::of(self).get_next(out); },
            .get_last_error = [](ArrowArrayStream* self) { return Stream::of(self).last_error(); },
            .release =
                [](ArrowArrayStream* self) {
                    delete &Stream::of(self);
                    self->release = nullptr;
                },
            .private_data = new Stream{std::move(describe), std::move(next)}};
}

}  // namespace movetext::python
