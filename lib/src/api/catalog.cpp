#include "api/access.hpp"
#include "games/fairy/definition/rules_file.hpp"
#include "io/whole_file.hpp"
#include "text/strings.hpp"

namespace movetext {

Catalog::Catalog(const std::vector<std::string>& rules_files) {
    auto state = std::make_shared<State>();
    std::vector<std::string> problems;
    for (const std::string& path : rules_files) {
        const std::string text = api::guarded([&] { return io::read_whole_file(path); });
        state->games.add(games::fairy::read_rules(text, path, problems));
    }
    if (!problems.empty()) throw Error{text::join(problems, "\n")};
    state_ = std::move(state);
}

std::vector<std::string> Catalog::variants() const {
    std::vector<std::string> names;
    for (const games::Variant* variant : state_->games.variants()) names.push_back(variant->name);
    return names;
}

const games::Variant& api::known_variant(const Catalog& catalog, std::string_view name) {
    const games::Variant* variant = Access::games_of(catalog).find(name);
    if (variant == nullptr) throw Error{"no game is called \"" + std::string{name} + "\""};
    return *variant;
}

}  // namespace movetext
