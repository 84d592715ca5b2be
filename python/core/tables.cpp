#include <unordered_map>

#include "arrow.hpp"
#include "binding.hpp"
#include "source.hpp"

namespace movetext::python {
namespace {

/// One pass through the rows of a table.
class Pass : public Source<Table> {
public:
    Pass(Batch its_schema, Table table) : Source{std::move(table)}, schema{std::move(its_schema)} {}

    /// False if the batch, or the end, has not come in time.
    bool take(std::optional<Batch>& batch) {
        return use([&](Table& table) {
            if (!table.wait(patience)) return false;
            batch = table.next();
            return true;
        });
    }

    const Batch schema;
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

py::list batch_parts(const Batch& batch) {
    py::list columns;
    for (const Column& column : batch) columns.append(column_parts(column));
    return columns;
}

/// Has Python's main thread warn of what a finished stream left out. A consumer's own thread may not take the GIL,
/// since another that holds it may be waiting for this one.
void warn_soon(const Summary& summary) {
    if (summary.invalid == 0 && summary.notes.empty()) return;
    auto owned = std::make_unique<Summary>(summary);
    const auto warn = [](void* given) {
        const std::unique_ptr<Summary> its{static_cast<Summary*>(given)};
        try {
            py::module_::import("movetext._table").attr("warn_of_gaps")(to_python(*its));
            return 0;
        } catch (py::error_already_set& error) {
            error.restore();
            return -1;
        }
    };
    if (Py_AddPendingCall(warn, owned.get()) == 0) static_cast<void>(owned.release());  // NOLINT: `warn` has it now
}

/// Only the main thread hears signals. The interrupt is made again, as a stream can pass on no more than a message.
bool is_interrupted(unsigned long main_thread) {
    if (PyThread_get_thread_ident() != main_thread) return false;
    const py::gil_scoped_acquire gil;
    if (PyErr_CheckSignals() == 0) return false;
    const py::error_already_set raised;
    if (raised.matches(PyExc_KeyboardInterrupt)) PyErr_SetInterrupt();
    return true;
}

py::capsule stream_capsule(const std::shared_ptr<Pass>& pass, unsigned long main_thread) {
    constexpr const char* name = "arrow_array_stream";
    const auto next = [pass, main_thread, ended = false]() mutable {
        std::optional<Batch> batch;
        if (ended) return batch;
        do {
            if (is_interrupted(main_thread)) throw Error{"the reading was interrupted"};
        } while (!pass->take(batch));
        ended = !batch;
        if (ended) warn_soon(pass->use(std::mem_fn(&Table::summary)));
        return batch;
    };
    return py::capsule{new ArrowArrayStream{arrow_stream(pass->schema, next)}, name, [](PyObject* capsule) {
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
        Table table{paths, of_moves ? Rows::moves : Rows::games, columns, filter, options};
        Batch schema = table.schema();
        pass = std::make_shared<Pass>(std::move(schema), std::move(table));
    });
    Closable::close_at_exit(pass);
    return pass;
}

}  // namespace

void bind_tables(py::module_& module) {
    py::class_<Pass, std::shared_ptr<Pass>>(module, "Pass")
        .def(py::init(&begin_pass))
        .def("schema", [](const Pass& pass) { return batch_parts(pass.schema); })
        .def("take",
             [](Pass& pass) {
                 std::optional<Batch> batch;
                 interruptibly([&] { return pass.take(batch); });
                 return batch ? batch_parts(*batch) : py::list{};
             })
        .def("summary", [](Pass& pass) { return to_python(pass.use(std::mem_fn(&Table::summary))); })
        .def("stream", stream_capsule);
}

}  // namespace movetext::python
