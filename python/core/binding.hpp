#pragma once

#include <pybind11/pybind11.h>
#include <pybind11/stl.h>

#include <exception>
#include <movetext/movetext.hpp>

// The compiled part of the Python module. It is private: the classes that users see are in ../movetext.
namespace movetext::python {

namespace py = pybind11;

void bind_positions(py::module_& module);
void bind_games(py::module_& module);
void bind_reading(py::module_& module);
void bind_tables(py::module_& module);
void bind_writing(py::module_& module);

/// A byte that is no UTF-8 becomes U+FFFD, where pybind11 would raise.
inline py::str text(std::string_view utf8) {
    PyObject* made = PyUnicode_DecodeUTF8(utf8.data(), static_cast<Py_ssize_t>(utf8.size()), "replace");
    if (made == nullptr) throw py::error_already_set{};
    return py::reinterpret_steal<py::str>(made);
}

inline py::list texts(const std::vector<std::string>& all) {
    py::list list;
    for (const std::string& one : all) list.append(text(one));
    return list;
}

inline py::object to_python(const Value& value) {
    const auto* words = std::get_if<std::string>(&value);
    return words != nullptr ? text(*words) : py::cast(value);
}

/// In the order of the members of movetext.Finding and movetext.Summary.
py::list to_python(const std::vector<Finding>& findings);
py::tuple to_python(const Summary& summary);

/// Lets other Python threads run meanwhile. Python ends a daemon thread by unwinding it where it takes the GIL again,
/// which would abort the program inside the destructor of a guard.
template <class Work>
void without_gil(Work work) {
    std::exception_ptr failure;
    PyThreadState* const thread = PyEval_SaveThread();
    try {
        work();
    } catch (...) {
        failure = std::current_exception();
    }
    PyEval_RestoreThread(thread);
    if (failure) std::rethrow_exception(failure);
}

/// How long a wait goes on before it looks for Ctrl-C.
inline constexpr std::chrono::milliseconds patience{50};

/// Calls `attempt` without the GIL until it says true, and raises what a signal's handler raises.
template <class Attempt>
void interruptibly(Attempt attempt) {
    bool done = false;
    while (!done) {
        if (PyErr_CheckSignals() != 0) throw py::error_already_set{};
        without_gil([&] { done = attempt(); });
    }
}

}  // namespace movetext::python
