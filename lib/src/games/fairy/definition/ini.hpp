#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

// The syntax of a rules file. Everything borrows from its text.
namespace movetext::games::fairy {

struct Setting {
    std::size_t line;
    std::string_view key;
    std::string_view value;
};

struct Mistake {
    std::size_t line;
    std::string_view key;
    std::string cause;
};

struct Section {
    std::size_t line;
    std::string_view name;  ///< empty for what stands before the first header, or under one that names nothing
    std::string_view parent;
    std::vector<Setting> settings;
    std::vector<Mistake> mistakes;
};

std::vector<Section> read_sections(std::string_view ini);

}  // namespace movetext::games::fairy
