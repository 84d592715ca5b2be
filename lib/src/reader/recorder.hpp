#pragma once

#include <optional>
#include <string>
#include <vector>

#include "games/position.hpp"
#include "reader/options.hpp"
#include "record/game.hpp"

namespace movetext::reader {

/// Builds a game's tree from what the move loop accepts.
class Recorder {
public:
    explicit Recorder(const ReadOptions& options) : options_{options} {}

    void begin(const games::Variant& variant);
    /// The position's last move, which `side` made at `half_move`.
    void move(const games::Position& position, int half_move, games::Side side);
    /// In the encoding of the text; finish() converts it.
    void comment(std::string words);
    void nag(int value);
    void set_up(std::string fen);
    void open();
    void close();
    record::Line finish(bool utf8);

private:
    void flush_nags();

    const ReadOptions& options_;
    std::optional<games::Notation> spelling_;
    bool lists_captures_ = false;
    record::Line main_line_;
    std::vector<record::Line*> open_lines_;
    std::vector<record::Nag> early_nags_;  ///< written before the first move of a line
};

}  // namespace movetext::reader
