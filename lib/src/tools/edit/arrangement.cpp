#include "tools/edit/arrangement.hpp"

namespace movetext::edit {

void Arrangement::add_fixed(std::string_view text, tools::Part part) {
    if (!text.empty()) layout_.add("", record_.assign(1, static_cast<char>(part)).append(text));
}

void Arrangement::add_moving(std::string_view text, tools::Part part, std::string_view key) {
    moving_.add(key, record_.assign(1, static_cast<char>(part)).append(text));
}

void Arrangement::write(tools::Rewriter& rewriter) {
    while (const auto entry = layout_.next()) {
        const std::string_view record = entry->value.empty() ? moving_.next().value().value : entry->value;
        rewriter.append(record.substr(1), static_cast<tools::Part>(record.front()));
    }
}

}  // namespace movetext::edit
