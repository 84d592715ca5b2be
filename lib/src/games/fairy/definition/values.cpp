#include "games/fairy/definition/values.hpp"

#include <fmt/format.h>

#include "text/unicode.hpp"

namespace movetext::games::fairy {
namespace {

[[noreturn]] void refuse_value(std::string_view value, std::string_view wanted) {
    throw BadValue{fmt::format("expected {}, not '{}'", wanted, value)};
}

}  // namespace

char read_letter(std::string_view value) {
    if (value.size() != 1 || !text::is_letter(value[0])) refuse_value(value, "a letter");
    return text::to_upper(value[0]);
}

Type read_type(std::string_view value, const Definition& game) {
    const std::optional<Type> type = value.size() == 1 ? game.type_lettered(value[0]) : std::nullopt;
    if (!type) throw BadValue{fmt::format("no piece of this game has the letter '{}'", value)};
    return *type;
}

bool read_switch(std::string_view value) {
    if (value != "true" && value != "false") refuse_value(value, "true or false");
    return value == "true";
}

int read_number(std::string_view value, int least, int most) {
    const int number = text::parse_count(value).value_or(-1);
    if (number < least || number > most) refuse_value(value, fmt::format("a number from {} to {}", least, most));
    return number;
}

int read_file_number(std::string_view value) {
    const bool lettered = value.size() == 1 && text::is_letter(value[0]);
    const int number = lettered ? text::to_lower(value[0]) - 'a' + 1 : text::parse_count(value).value_or(0);
    if (number < 1 || number > most_files) refuse_value(value, "a file from a to l, or from 1 to 12");
    return number;
}

Outcome read_outcome(std::string_view value) {
    if (value == "win") return Outcome::win;
    if (value == "loss") return Outcome::loss;
    if (value != "draw") refuse_value(value, "win, loss or draw");
    return Outcome::draw;
}

SquareSet read_region(std::string_view value) {
    SquareSet region;
    if (value == "-") return region;
    for (const std::string_view word : text::words(value)) {
        if (const std::optional<Square> square = parse_square(word)) {
            region.add(*square);
        } else if (word == "*" || word == "**") {
            region = SquareSet::all();
        } else if (word.starts_with('*')) {
            region |= SquareSet::rank(read_number(word.substr(1), 1, most_ranks) - 1);
        } else if (word.size() == 2 && word[1] == '*') {
            region |= SquareSet::file(read_file_number(word.substr(0, 1)) - 1);
        } else {
            refuse_value(word, "a square such as d4, a rank such as *8 or a file such as d*");
        }
    }
    return region;
}

Types read_types(std::string_view value, const Definition& game) {
    if (value == "*") return every_type;
    Types types = 0;
    if (value == "-") return types;
    for (; !value.empty(); value.remove_prefix(1)) {
        if (!text::is_space(value[0])) types |= only(read_type(text::first_characters(value, 1), game));
    }
    return types;
}

std::map<Type, std::string_view> read_pairs(std::string_view value, const Definition& game, std::string_view wanted) {
    std::map<Type, std::string_view> pairs;
    if (value == "-") return pairs;
    for (const std::string_view word : text::words(value)) {
        if (word.size() < 3 || word[1] != ':') refuse_value(word, wanted);
        pairs[read_type(word.substr(0, 1), game)] = word.substr(2);
    }
    return pairs;
}

}  // namespace movetext::games::fairy
