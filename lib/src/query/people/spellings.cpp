#include "query/people/spellings.hpp"

#include <algorithm>
#include <tuple>
#include <unordered_map>

#include "query/fields/fields.hpp"
#include "query/people/person_name.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace movetext::query {
namespace {

struct Spelling {
    const std::string* written;
    std::uint64_t games;
    PersonName name;

    /// The most letters, then no title, then accents, then the form "Adler, Ruth" that PGN asks for, then the
    /// commonest.
    auto merit() const {
        const bool mixed_case =
            std::ranges::any_of(*written, text::is_lower) && std::ranges::any_of(*written, text::is_upper);
        return std::tuple{
            name.letters(), !name.titled(), !text::is_ascii(*written), written->find(", ") != std::string::npos,
            mixed_case,     games,          std::string_view{*written}};
    }
};

}  // namespace

void Spellings::add(std::string_view name) {
    if (record::is_unknown(name)) return;
    const auto known = counts_.find(name);
    ++(known != counts_.end() ? known : counts_.emplace(name, 0).first)->second;
}

Spellings::Groups Spellings::groups() const {
    std::vector<Spelling> spellings;
    for (const auto& [written, games] : counts_) spellings.push_back({&written, games, PersonName{written}});
    std::unordered_map<std::string, std::vector<const Spelling*>> by_handle;
    for (const Spelling& spelling : spellings) {
        for (const std::string& handle : spelling.name.handles()) by_handle[handle].push_back(&spelling);
    }

    Groups groups;
    for (const Spelling& spelling : spellings) {
        if (spelling.name.letters() == 0) continue;
        std::vector<const Spelling*> fuller{&spelling};
        for (const std::string& handle : spelling.name.handles()) {
            for (const Spelling* other : by_handle[handle]) {
                if (other != &spelling && spelling.name.shortens(other->name)) fuller.push_back(other);
            }
        }
        const Spelling* best = *std::ranges::max_element(fuller, {}, &Spelling::merit);
        if (!std::ranges::all_of(fuller, [&](const Spelling* other) { return other->name.shortens(best->name); })) {
            groups.ambiguous.push_back(*spelling.written);
        } else if (best != &spelling) {
            groups.fullest.emplace(*spelling.written, *best->written);
        }
    }
    return groups;
}

}  // namespace movetext::query
