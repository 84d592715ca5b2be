#pragma once

#include <map>
#include <stdexcept>
#include <string_view>

#include "games/fairy/definition/definition.hpp"

// The kinds of value in a rules file. Each reader throws BadValue.
namespace movetext::games::fairy {

struct BadValue : std::runtime_error {
    using std::runtime_error::runtime_error;
};

bool read_switch(std::string_view value);
int read_number(std::string_view value, int least, int most);
/// A letter or a number; the result counts from 1.
int read_file_number(std::string_view value);
Outcome read_outcome(std::string_view value);
SquareSet read_region(std::string_view value);
Types read_types(std::string_view value, const Definition& game);
/// In upper case.
char read_letter(std::string_view value);
Type read_type(std::string_view value, const Definition& game);
/// A list such as `q:1 r:2`: each piece with the text after its colon. `wanted` describes one item, for a mistake.
std::map<Type, std::string_view> read_pairs(std::string_view value, const Definition& game, std::string_view wanted);

}  // namespace movetext::games::fairy
