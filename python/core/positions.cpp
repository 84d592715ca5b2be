#include "binding.hpp"

namespace movetext::python {
namespace {

Side side_below(bool flip) {
    return flip ? Side::black : Side::white;
}

py::dict men_of(const Position& position) {
    py::dict men;
    for (const Man& man : position.men()) men[text(man.square)] = text({&man.letter, 1});
    return men;
}

}  // namespace

void bind_positions(py::module_& module) {
    py::class_<Catalog>(module, "Catalog").def("variants", [](const Catalog& catalog) {
        return texts(catalog.variants());
    });
    module.def("load_rules", [](const std::vector<std::string>& paths) {
        std::vector<std::string> problems;
        std::optional<Catalog> catalog;
        without_gil([&] { catalog.emplace(paths, problems); });
        return std::pair{*catalog, texts(problems)};
    });

    py::class_<Position>(module, "Position")
        .def(py::init<std::string_view, std::string_view, const Catalog&>())
        .def("copy", [](const Position& position) { return position; })
        .def("play", &Position::play)
        .def("why_not", [](const Position& position, std::string_view move) { return text(position.why_not(move)); })
        .def("undo", &Position::undo)
        .def("legal_moves", &Position::legal_moves)
        .def("fen", &Position::fen)
        .def("ending", &Position::ending)
        .def("variant", [](const Position& position) { return text(position.variant()); })
        .def("white_to_move", [](const Position& position) { return position.turn() == Side::white; })
        .def("men", men_of)
        .def("key", &Position::key)
        .def("diagram", [](const Position& position, bool flip) { return text(position.diagram(side_below(flip))); })
        .def("svg", [](const Position& position, bool flip) { return text(position.svg(side_below(flip))); });
}

}  // namespace movetext::python
