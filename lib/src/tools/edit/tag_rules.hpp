#pragma once

#include <atomic>
#include <functional>
#include <vector>

#include "tools/edit/edit.hpp"
#include "tools/edit/tag_sheet.hpp"

namespace movetext::edit {

/// The edits from --rename to --aliases. Any thread may apply them.
class TagRules {
public:
    /// Throws UsageError or io::Error.
    explicit TagRules(const tools::EditOptions& options);

    bool empty() const { return rules_.empty(); }
    void apply(TagSheet& sheet) const;
    /// How many tags kept their old name, because the game has a value under the new one.
    std::uint64_t blocked_renames() const { return blocked_renames_; }

private:
    std::vector<std::function<void(TagSheet&)>> rules_;
    std::atomic<std::uint64_t> blocked_renames_ = 0;
};

}  // namespace movetext::edit
