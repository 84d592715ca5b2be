#include "binding.hpp"
#include "source.hpp"

namespace movetext::python {

void bind_writing(py::module_& module) {
    using Output = Source<Writer>;
    py::class_<Output>(module, "Writer")
        .def(py::init([](const std::string& path, const std::optional<std::string>& format, bool force) {
            std::unique_ptr<Output> output;
            without_gil([&] {
                output =
                    std::make_unique<Output>(Writer{path, format ? format_named(*format) : format_of(path), force});
                output->use([](Writer& /*writer*/) {});  // so that a forked child leaves the file alone
            });
            return output;
        }))
        .def("write",
             [](Output& output, const Game& game) {
                 without_gil([&] { output.use([&](Writer& writer) { writer.write(game); }); });
             })
        .def("commit", [](Output& output) { without_gil([&] { output.use(std::mem_fn(&Writer::commit)); }); });
}

}  // namespace movetext::python
