#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "record/walker.hpp"
#include "tools/filter/filter.hpp"

namespace movetext::tools {

/// Keeps account of the games that are dropped as repeats.
class RepeatLog {
public:
    RepeatLog(Outputs& outputs, const FilterOptions& options);

    bool has_list() const { return list_ != nullptr; }
    /// The text that add() wants, which is empty unless the dropped games are written. Any thread may ask.
    std::string source_of(const record::Game& game, record::Walker& walker) const;

    /// `kept` tells of the copy that stays, and is needed only for a list.
    void add(std::string_view document, std::uint64_t number, std::string_view kept, std::string_view source);
    std::uint64_t dropped() const { return dropped_; }

private:
    std::uint64_t dropped_ = 0;
    io::Output* games_ = nullptr;
    io::Output* list_ = nullptr;
};

}  // namespace movetext::tools
