#include <unordered_map>

#include "arrow.hpp"
#include "binding.hpp"
#include "source.hpp"

namespace movetext::python {
namespace {

/// One pass through the rows of a table. Several consumers may ask for its schema, but only one can have its rows.
class Pass : public Source<Table> {
public:
    using Source::Source;

    void claim() {
        if (claimed_.exchange(true)) throw Error{"this table reads from a pipe, so it can be used only once"};
    }

    /// False if the batch, or the end, has not come in time.
    bool take(std::optional<Columns>& batch) {
        return use([&](Table& table) {
            if (!look_ahead(table) || (!first_ && !table.wait(patience))) return false;
            batch = first_ ? std::exchange(first_, std::nullopt) : table.next();
            return true;
        });
    }

    /// The same for a batch without rows. It waits for the first real one only to learn the size of a board.
    bool describe(std::optional<Columns>& schema) {
        return use([&](Table& table) {
            schema = table.schema();
            for (Column& column : *schema) {
                if (column.type == Column::Type::board && !look_ahead(table)) return false;
                column.cells = column.type == Column::Type::board ? cells_ : 0;
            }
            return true;
        });
    }

private:
    bool look_ahead(Table& table) {
        if (looked_ahead_) return true;
        if (!table.wait(patience)) return false;
        first_ = table.next();
        looked_ahead_ = true;
        for (std::size_t i = 0; first_ && i < first_->size(); ++i) cells_ = std::max(cells_, (*first_)[i].cells);
        return true;
    }

    std::atomic<bool> claimed_ = false;
    bool looked_ahead_ = false;
    std::optional<Columns> first_;
    std::size_t cells_ = 0;
};

template <class Item>
py::bytes bytes_of(const Item& items) {
    return {reinterpret_cast<const char*>(items.data()), items.size() * sizeof items[0]};
}

/// Equal texts share one object, as a column of moves has few different ones.
py::list texts_of(const Column& column) {
    std::unordered_map<std::string, py::object> made;
    py::list list;
    for (std::size_t row = 0; row < column.rows; ++row) {
        const Value value = column.at(row);
        const auto* words = std::get_if<std::string>(&value);
        if (words != nullptr && !made.contains(*words)) made.emplace(*words, text(*words));
        list.append(words != nullptr ? made.at(*words) : py::none{});
    }
    return list;
}

/// The name, the type, the number of rows, the bits that say which are present, and the values.
py::tuple column_parts(const Column& column) {
    const auto parts = [&](const char* type, const py::object& values) {
        return py::make_tuple(text(column.name), type, column.rows, bytes_of(column.present), values);
    };
    switch (column.type) {
        case Column::Type::boolean: return parts("boolean", bytes_of(column.booleans));
        case Column::Type::integer: return parts("integer", bytes_of(column.integers));
        case Column::Type::real: return parts("real", bytes_of(column.reals));
        case Column::Type::board: return parts("board", bytes_of(column.bytes));
        case Column::Type::text: break;
    }
    return parts("text", texts_of(column));
}

py::list batch_parts(const Columns& batch) {
    py::list columns;
    for (const Column& column : batch) columns.append(column_parts(column));
    return columns;
}

/// Has Python's main thread call `work` soon, and raise what that throws. A consumer's own thread may not take the GIL,
/// since another that holds it may be waiting for this one.
void call_soon(std::function<void()> work) {
    auto* const owned = new std::function<void()>{std::move(work)};
    const auto call = [](void* given) {
        const std::unique_ptr<std::function<void()>> its{static_cast<std::function<void()>*>(given)};
        try {
            (*its)();
            return 0;
        } catch (py::error_already_set& error) {
            error.restore();
            return -1;
        }
    };
    if (Py_AddPendingCall(call, owned) != 0) delete owned;
}

/// A stream can pass on no more than a message, so what a signal's handler raises is raised again after it.
void hear_signals() {
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() == 0) return;
    call_soon([raised = std::make_exception_ptr(py::error_already_set{})] { std::rethrow_exception(raised); });
    throw Error{"the reading was interrupted"};
}

/// As interruptibly(), on a consumer's thread, which may or may not hold the GIL.
template <class Attempt>
void for_consumer(unsigned long main_thread, Attempt attempt) {
    bool done = false;
    while (!done) {
        if (PyThread_get_thread_ident() == main_thread) hear_signals();
        const auto work = [&] { done = attempt(); };
        PyGILState_Check() != 0 ? without_gil(work) : work();
    }
}

py::capsule stream_capsule(const std::shared_ptr<Pass>& pass, unsigned long main_thread) {
    constexpr const char* name = "arrow_array_stream";
    const auto describe = [pass, main_thread] {
        std::optional<Columns> schema;
        for_consumer(main_thread, [&] { return pass->describe(schema); });
        return *schema;
    };
    const auto next = [pass, main_thread, begun = false, ended = false]() mutable {
        std::optional<Columns> batch;
        if (ended) return batch;
        if (!std::exchange(begun, true)) pass->claim();
        for_consumer(main_thread, [&] { return pass->take(batch); });
        ended = !batch;
        if (!ended) return batch;
        call_soon([summary = pass->use(std::mem_fn(&Table::summary))] {
            py::module_::import("movetext._table").attr("warn_of_gaps")(to_python(summary));
        });
        return batch;
    };
    return py::capsule{new ArrowArrayStream{arrow_stream(describe, next)}, name, [](PyObject* capsule) {
                           auto* stream = static_cast<ArrowArrayStream*>(PyCapsule_GetPointer(capsule, name));
                           if (stream->release != nullptr) stream->release(stream);
                           delete stream;
                       }};
}

std::shared_ptr<Pass> begin_pass(const std::vector<std::string>& paths, bool of_moves,
                                 const std::vector<std::string>& columns, const Filter& filter,
                                 const ReadOptions& options) {
    std::shared_ptr<Pass> pass;
    without_gil([&] {
        pass = std::make_shared<Pass>(Table{paths, of_moves ? Rows::moves : Rows::games, columns, filter, options});
    });
    Closable::close_at_exit(pass);
    return pass;
}

}  // namespace

void bind_tables(py::module_& module) {
    py::class_<Pass, std::shared_ptr<Pass>>(module, "Pass")
        .def(py::init(&begin_pass))
        .def("schema", [](Pass& pass) { return batch_parts(pass.use(std::mem_fn(&Table::schema))); })
        .def("claim", &Pass::claim)
        .def("take",
             [](Pass& pass) {
                 std::optional<Columns> batch;
                 interruptibly([&] { return pass.take(batch); });
                 return batch ? batch_parts(*batch) : py::list{};
             })
        .def("summary", [](Pass& pass) { return to_python(pass.use(std::mem_fn(&Table::summary))); })
        .def("stream", stream_capsule);
}

}  // namespace movetext::python
