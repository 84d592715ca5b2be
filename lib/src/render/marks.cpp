#include "render/marks.hpp"

#include "text/strings.hpp"

namespace movetext::render {
namespace {

/// A draughts square may have its number or its coordinates, whichever the board shows.
std::optional<games::Cell> cell_named(std::string_view name, const games::Layout& layout) {
    if (name.starts_with('0')) name.remove_prefix(1);
    for (games::Cell cell = 0; cell < layout.files * layout.ranks; ++cell) {
        if (layout.name(cell) == name) return cell;
    }
    for (const auto& [notation, other] : layout.relabelled) {
        if (const auto cell = cell_named(name, *other)) return cell;
    }
    return std::nullopt;
}

/// Reads "e2", "e2e4", "7" or "0712".
std::vector<games::Cell> named_cells(std::string_view names, const games::Layout& layout) {
    std::vector<games::Cell> cells;
    while (!names.empty()) {
        const std::string_view name =
            names.substr(0, text::is_digit(names[0]) ? 2 : names.find_first_not_of("0123456789", 1));
        const auto cell = cell_named(name, layout);
        if (!cell) return {};
        cells.push_back(*cell);
        names.remove_prefix(name.size());
    }
    return cells;
}

}  // namespace

std::vector<Mark> marks_of(const record::Commentary& commentary, const games::Layout& layout) {
    std::vector<Mark> marks;
    for (const auto* written : {&commentary.squares, &commentary.arrows}) {
        for (const std::string_view mark : *written) marks.push_back({mark[0], named_cells(mark.substr(1), layout)});
    }
    std::erase_if(marks, [](const Mark& mark) { return mark.cells.empty(); });
    return marks;
}

}  // namespace movetext::render
