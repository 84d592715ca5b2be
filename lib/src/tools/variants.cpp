#include "tools/variants.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "games/fairy/definition/rules_file.hpp"
#include "io/whole_file.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::tools {

void load_rules(Context& context, const std::string& path) {
    context.outputs.protect(path);
    std::vector<std::string> problems;
    const std::string rules = io::read_whole_file(path);
    context.rules_text += rules;
    games::Family family = games::fairy::read_rules(rules, path, problems);
    for (const std::string& problem : problems) context.say(problem);
    if (family.variants.empty()) throw UsageError{"{} defines no game", path};
    context.catalog.add(std::move(family));
}

const games::Variant& usable_variant(const games::Catalog& catalog, const std::string& name) {
    const games::Variant* variant = catalog.find(name);
    if (variant == nullptr) throw UsageError{"no game is called \"{}\"; --list-variants shows them all", name};
    if (!variant->fault.empty())
        throw UsageError{"the rules of {} were not fully understood: {}", name, variant->fault};
    return *variant;
}

void check_language(const Context& context) {
    const std::string& code = context.reading.language;
    std::vector<std::string> codes;
    for (const games::Variant* variant : context.catalog.variants()) {
        for (const games::Dialect& dialect : variant->dialects) {
            if (dialect.code == code) return;
            if (std::find(codes.begin(), codes.end(), dialect.code) == codes.end()) codes.push_back(dialect.code);
        }
    }
    throw UsageError{"{}: \"{}\" is none of {}", context.option("language"), code, text::join(codes, ", ")};
}

void check_notation(const games::Catalog& catalog, const std::string& wanted) {
    std::vector<std::string> names{"san", "uci"};
    for (const games::Variant* variant : catalog.variants()) {
        for (const auto& [name, notation] : variant->notations) {
            if (std::find(names.begin(), names.end(), name) == names.end()) names.push_back(name);
        }
    }
    if (std::find(names.begin(), names.end(), wanted) != names.end()) return;
    throw UsageError{"--notation: \"{}\" is none of {}", wanted, text::join(names, ", ")};
}

std::string list_variants(const games::Catalog& catalog) {
    const auto row = [](std::string_view name, std::string_view family, std::string_view type, std::string_view tags) {
        return text::printable(fmt::format("{:<18} {:<9} {:<9} {}", name, family, type, tags)) + "\n";
    };
    std::string table = row("Name", "Family", "GameType", "Variant tags");
    for (const games::Variant* variant : catalog.variants()) {
        std::vector<std::string> tags{variant->tag.empty() ? variant->name : variant->tag};
        tags.insert(tags.end(), variant->spellings.begin(), variant->spellings.end());
        table += row(variant->name, variant->family, variant->game_type.empty() ? "-" : variant->game_type,
                     variant->fault.empty() ? text::join(tags, ", ") : "unusable: " + variant->fault);
    }
    return table;
}

}  // namespace movetext::tools
