#include "api/access.hpp"
#include "games/fairy/definition/rules_file.hpp"
#include "io/whole_file.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/variants.hpp"

namespace movetext {

Catalog::Catalog(const std::vector<std::string>& rules_files) {
    std::vector<std::string> problems;
    *this = Catalog{rules_files, problems};
    if (!problems.empty()) throw Error{text::join(problems, "\n")};
}

Catalog::Catalog(const std::vector<std::string>& rules_files, std::vector<std::string>& problems) {
    auto state = std::make_shared<State>();
    for (const std::string& path : rules_files) {
        const std::string text = api::guarded([&] { return io::read_whole_file(path); });
        state->games->add(games::fairy::read_rules(text, path, problems));
        state->rules_text += text;
    }
    state_ = std::move(state);
}

std::vector<std::string> Catalog::variants() const {
    std::vector<std::string> names;
    for (const games::Variant* variant : state_->games->variants()) names.push_back(variant->name);
    return names;
}

const games::Variant& api::known_variant(const Catalog& catalog, std::string_view name) {
    const games::Catalog& games = Access::games_of(catalog);
    if (games.find(name) == nullptr) throw Error{"no game is called \"" + text::printable(name) + "\""};
    return *guarded([&] { return &tools::usable_variant(games, std::string{name}); });
}

}  // namespace movetext
