#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "games/catalog.hpp"
#include "record/game.hpp"

namespace movetext::formats {

/// A game of another format, written as PGN for the one reader, with the way back to its own record.
class Transcript {
public:
    /// Finds an offset of the PGN in the part of the record that it was copied from.
    using Locate = std::size_t (*)(std::string_view part, std::size_t offset);

    /// Stands where a record cannot be decoded, and keeps its game invalid in every format that it is written in.
    static constexpr std::string_view unreadable_word = "unreadable";

    /// Keeps its memory.
    void clear();

    /// Writes the tags and the variant of a draft, whose spans lie in the record.
    void write_tags(const record::Game& draft, const games::Catalog& catalog);
    /// Writes nodes whose moves are still words, and the result. A binary record has no places that a finding could
    /// show.
    void write_movetext(const record::Game& draft, std::span<const record::Node> nodes, bool has_places = true);
    /// Adds text that the record holds as PGN already.
    void copy(std::string_view pgn, text::Span original, Locate locate);
    void set_variant(const games::Variant* variant) { variant_ = variant; }

    /// Notes a fault of the record. One about an `unreadable_word` at that span is reported in place of that word.
    void add_fault(record::Code code, text::Span original, std::string message);
    /// The record cannot be written as PGN at all, so `text` stands for it and is not read.
    void refuse(std::string_view text, record::Code code, text::Span original, std::string message);
    bool has_faults() const { return !faults_.empty(); }
    bool is_refused() const { return refused_; }

    std::string_view pgn() const { return pgn_; }
    /// Before the reader gets pgn() and the game.
    void prepare(record::Game& game) const;
    /// Afterwards: adds the faults, and gives each finding its span in the game's `original`.
    void conclude(record::Game& game);

private:
    struct Anchor {
        text::Span pgn;
        text::Span original;
        Locate locate = nullptr;
    };

    text::Span original_span(text::Span span, std::string_view original) const;

    std::string pgn_;
    std::vector<Anchor> anchors_;
    std::vector<record::Finding> faults_;
    const games::Variant* variant_ = nullptr;
    bool names_variant_ = false;  ///< by a last tag, which the record does not have
    bool refused_ = false;
};

/// Whether PGN would read the text as one move, and as nothing else.
bool is_one_move(std::string_view word);

}  // namespace movetext::formats
