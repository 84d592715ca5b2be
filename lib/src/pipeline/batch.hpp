#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "io/encoding/text_source.hpp"
#include "io/file/names.hpp"
#include "io/output.hpp"
#include "record/walker.hpp"
#include "text/lines.hpp"

namespace movetext::pipeline {

struct Contents;

/// Where a chunk begins in its document.
struct Start {
    text::Place place;
    std::uint64_t games_before = 0;

    Start then(Start inner) const { return {place.then(inner.place), games_before + inner.games_before}; }
};

/// The document that games come from.
struct Origin {
    std::string name;  ///< as findings name it
    std::string path;  ///< of the input that holds it; "-" is standard input
    std::string compression;
    bool from_folder = false;  ///< its input was not named itself

    bool in_archive() const { return compression == "zip" || compression == "tar"; }
    /// A clue to its games, and to the format that they should be written in.
    bool named_pdn() const { return io::has_ending(io::without_compression(name), ".pdn"); }
};

/// Some games that follow one another in a document, replayed and numbered.
struct Batch {
    const Origin& origin;
    /// The batches of a document hold all of its text between them, unless a game is past the limit of size or
    /// the reading stopped early, or an index stands in for it. Each game's source lies in it. For an input that is
    /// `decoded`, all this needs Settings::as_pgn.
    std::string_view text;
    std::vector<record::Game>& games;  ///< those selected; what a job leaves here is reported and counted
    record::Walker& walker;            ///< for the job itself, and not for its Commit
    std::string& written;              ///< empty, for what the job makes of the games; its memory is used again
    bool decoded = false;              ///< the input is not PGN or PDN
    bool first = false;
    bool last = false;
    std::span<const io::Stretch> stretches;  ///< the encodings that `text` was decoded from
    const Contents* contents = nullptr;      ///< all that was read, with what lies between the games
    Start start;
    /// A Commit may set it to one of the games, to end the run there. No later game is reported or counted.
    const record::Game* final_game = nullptr;
};

/// Runs after the Commit of every earlier batch, and never beside another. The batch is still alive then.
using Commit = std::function<void()>;

/// What a tool does with games. It is called on several batches at once, and may return no Commit.
using Job = std::function<Commit(Batch&)>;

}  // namespace movetext::pipeline
