#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "record/walker.hpp"
#include "tools/filter/filter.hpp"

namespace movetext::tools {

/// Keeps account of the games that are dropped as repeats.
class RepeatLog {
public:
    RepeatLog(Outputs& outputs, const FilterOptions& options);

    /// One number for a game's document and its place there. Games must come in their order.
    std::uint64_t label(const pipeline::Origin& origin, std::uint64_t number);
    /// The text that add() wants, which is empty unless the dropped games are written. Any thread may ask.
    std::string source_of(const record::Game& game, record::Walker& walker) const;

    /// `why` follows "which", unless it is empty.
    void add(std::uint64_t dropped, std::uint64_t kept, std::string_view why, std::string_view source);
    std::uint64_t dropped() const { return dropped_; }

private:
    static constexpr int number_bits = 38;

    std::string place_of(std::uint64_t label) const;

    std::vector<std::string> documents_;
    std::uint64_t dropped_ = 0;
    io::Output* games_ = nullptr;
    io::Output* list_ = nullptr;
};

}  // namespace movetext::tools
