#include "query/fields/mirror.hpp"

#include <algorithm>

#include "text/strings.hpp"

namespace movetext::query {
namespace {

bool is_turned_round(const games::Layout& layout) {
    return std::ranges::any_of(layout.pieces, [](const auto& piece) { return piece.shape == games::Shape::man; });
}

/// The label as far from the other end; the label itself if it is none of them.
std::string_view opposite_label(const std::vector<std::string>& labels, std::string_view label) {
    const auto found = std::ranges::find(labels, label);
    return found == labels.end() ? label : std::string_view{labels.rbegin()[found - labels.begin()]};
}

/// In a xiangqi move such as `H2+3`, each side counts the files from its own right, and the last digit is a file unless
/// the man goes straight.
std::string mirrored_wxf(std::string_view word) {
    std::string mirrored{word};
    const bool ends_in_file = word[2] == '=' || word.find_first_of("HEA") < 2;
    for (std::size_t at = 1; at < (ends_in_file ? 4U : 2U); ++at) {
        if (text::is_digit(word[at])) mirrored[at] = static_cast<char>('9' + '1' - word[at]);
    }
    return mirrored;
}

}  // namespace

games::Cell mirrored_cell(const games::Layout& layout, games::Cell cell) {
    if (is_turned_round(layout)) return layout.files * layout.ranks - 1 - cell;
    return (layout.ranks - 1 - cell / layout.files) * layout.files + cell % layout.files;
}

games::CellSet mirrored_cells(const games::Layout& layout, games::CellSet cells) {
    games::CellSet mirrored;
    for (const games::Cell cell : cells) mirrored.add(mirrored_cell(layout, cell));
    return mirrored;
}

std::string mirrored_word(const games::Layout& layout, std::string_view word) {
    if (layout.surface == games::Surface::river && word.size() == 4 && !text::is_lower(word[0]))
        return mirrored_wxf(word);
    const bool turned = is_turned_round(layout);
    const bool numbered = !layout.numbers.empty() && !word.empty() && text::is_digit(word[0]);
    std::string mirrored;
    while (!word.empty()) {
        const std::string_view part = word.substr(0, std::max<std::size_t>(word.find_first_not_of("0123456789"), 1));
        word.remove_prefix(part.size());
        if (text::is_digit(part[0])) {
            mirrored += opposite_label(numbered ? layout.numbers : layout.rank_labels, part);
        } else {
            mirrored += turned ? opposite_label(layout.file_labels, part) : part;
        }
    }
    return mirrored;
}

std::string mirrored_tag_name(std::string_view name) {
    const auto opens = [&](std::string_view side) {
        return text::equal_ignoring_case(name.substr(0, side.size()), side);
    };
    if (opens("White")) return std::string{"Black"}.append(name.substr(5));
    if (opens("Black")) return std::string{"White"}.append(name.substr(5));
    if (opens("Red") && (name.size() == 3 || text::is_upper(name[3])))
        return std::string{"Black"}.append(name.substr(3));
    return std::string{name};
}

std::string mirrored_result(std::string_view result) {
    const std::size_t dash = result.find('-');
    if (dash == std::string_view::npos) return std::string{result};
    return std::string{result.substr(dash + 1)}.append("-").append(result.substr(0, dash));
}

}  // namespace movetext::query
