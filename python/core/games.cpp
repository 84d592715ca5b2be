#include <algorithm>
#include <map>

#include "binding.hpp"

namespace movetext::python {
namespace {

/// The way to a line: for each step down, the index of a move and that of one of its variations.
using Way = std::vector<std::pair<std::size_t, std::size_t>>;

Line& line_at(Line& tree, const Way& way) {
    Line* line = &tree;
    for (const auto& [move, variation] : way) line = &line->moves.at(move).variations.at(variation);
    return *line;
}

/// By the way to a line, and the number of its moves that have been played.
template <class Note>
using NotesByPlace = std::map<std::pair<Way, std::size_t>, std::vector<Note>>;

Game with_notes(Game game, const NotesByPlace<std::string>& comments, const NotesByPlace<int>& nags) {
    Line tree = game.main_line();
    for (const auto& [place, texts] : comments) {
        Line& line = line_at(tree, place.first);
        (place.second == 0 ? line.comments : line.moves.at(place.second - 1).comments) = texts;
    }
    for (const auto& [place, numbers] : nags) line_at(tree, place.first).moves.at(place.second - 1).nags = numbers;
    game.set_main_line(tree);
    return game;
}

template <class Change>
Game with_line(Game game, const Way& way, Change change) {
    Line tree = game.main_line();
    change(line_at(tree, way));
    game.set_main_line(tree);
    return game;
}

void add_moves(Line& line, const std::vector<std::string>& words) {
    for (const std::string& word : words) line.moves.push_back({.san = word});
}

/// Python never sees a game change. It gets a new one, so that what refers to the old one stays true.
void bind_changes(py::class_<Game>& game_class) {
    using Words = const std::vector<std::string>&;
    game_class
        .def("with_tag",
             [](Game game, std::string_view name, std::optional<std::string_view> value) {
                 value ? game.set_tag(name, *value) : game.remove_tag(name);
                 return game;
             })
        .def("with_result",
             [](Game game, std::string_view result) {
                 game.set_result(result);
                 return game;
             })
        .def("with_moves",
             [](const Game& game, const Way& way, std::size_t kept, Words words) {
                 return with_line(game, way, [&](Line& line) {
                     line.moves.resize(std::min(kept, line.moves.size()));
                     add_moves(line, words);
                 });
             })
        .def("with_notes", with_notes)
        .def("with_variation",
             [](const Game& game, const Way& way, std::size_t played, Words words) {
                 return with_line(game, way, [&](Line& line) {
                     add_moves(line.moves.at(played - 1).variations.emplace_back(), words);
                 });
             })
        .def("without_variation", [](const Game& game, const Way& way, std::size_t played, std::size_t index) {
            return with_line(game, way, [&](Line& line) {
                std::vector<Line>& variations = line.moves.at(played - 1).variations;
                variations.erase(variations.begin() + (&variations.at(index) - variations.data()));
            });
        });
}

py::list tags_of(const Game& game) {
    py::list tags;
    for (const Tag& tag : game.tags()) tags.append(py::make_tuple(text(tag.name), text(tag.value)));
    return tags;
}

py::object tag_of(const Game& game, std::string_view name) {
    const auto value = game.tag(name);
    return value ? py::object{text(*value)} : py::none{};
}

/// All the moves of a line share one cursor, so each question says where it is to stand.
const Cursor& at(Cursor& cursor, std::size_t played) {
    cursor.go_to(played);
    return cursor;
}

void bind_cursor(py::module_& module) {
    using Played = std::size_t;
    py::class_<Cursor>(module, "Cursor")
        .def(py::init<const Game&>())
        .def("size", &Cursor::size)
        .def("field", [](Cursor& c, Played n, std::string_view name) { return to_python(at(c, n).field(name)); })
        .def("position", [](Cursor& c, Played n) { return at(c, n).position(); })
        .def("ask_position",
             [](Cursor& c, Played n, const char* method, const py::args& arguments) {
                 return py::cast(at(c, n).look(), py::return_value_policy::reference).attr(method)(*arguments);
             })
        .def("nags", [](Cursor& c, Played n) { return at(c, n).nags(); })
        .def("comments", [](Cursor& c, Played n) { return texts(at(c, n).comments()); })
        .def("variations", [](Cursor& c, Played n) { return at(c, n).variations(); })
        .def("variation", [](Cursor& c, Played n, std::size_t index) { return at(c, n).variation(index); });
    module.def("move_fields", move_fields);
}

}  // namespace

void bind_games(py::module_& module) {
    py::class_<Game> game_class{module, "Game"};
    game_class.def(py::init<const Position&>())
        .def("tags", tags_of)
        .def("tag", tag_of)
        .def("field", [](const Game& game, std::string_view name) { return to_python(game.field(name)); })
        .def("findings", [](const Game& game) { return to_python(game.findings()); })
        .def("variant", [](const Game& game) { return text(game.variant()); })
        .def("valid", &Game::valid)
        .def("plies", &Game::plies)
        .def("fen", &Game::fen)
        .def("result", [](const Game& game) { return text(game.result()); })
        .def("source", [](const Game& game) { return text(game.source()); })
        .def("text",
             [](const Game& game, std::string_view format) { return text(to_text(game, format_named(format))); });
    bind_changes(game_class);
    bind_cursor(module);
}

}  // namespace movetext::python
