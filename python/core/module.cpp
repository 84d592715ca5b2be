#include "binding.hpp"
#include "source.hpp"

namespace movetext::python {
namespace {

PyObject* error_class = nullptr;

void bind_module(py::module_& module) {
    error_class = PyErr_NewExceptionWithDoc("movetext.Error",
                                            "Something cannot be read or used. A fault in a game is a Finding instead.",
                                            nullptr, nullptr);
    module.add_object("Error", error_class);
    // NOLINTNEXTLINE(performance-unnecessary-value-param): pybind11 fixes the signature
    py::register_local_exception_translator([](std::exception_ptr thrown) {
        try {
            if (thrown) std::rethrow_exception(thrown);
        } catch (const Error& error) {
            PyErr_SetObject(error_class, text(error.what()).ptr());
        }
    });
    module.attr("version") = MOVETEXT_VERSION;
    bind_positions(module);
    bind_games(module);
    bind_reading(module);
    bind_tables(module);
    bind_writing(module);
    py::module_::import("atexit").attr("register")(py::cpp_function{&Closable::close_all});
}

}  // namespace
}  // namespace movetext::python

PYBIND11_MODULE(_core, module) {
    movetext::python::bind_module(module);
}
