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
std::map<Type, int> read_limits(std::string_view value, const Definition& game);

}  // namespace movetext::games::fairy
