#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "pipeline/batch.hpp"
#include "tools/output/separator.hpp"

namespace movetext::tools {

/// The text of a batch, with new text for some of its games.
class Revision {
public:
    struct Change {
        std::string text;
        std::optional<std::string> bytes;  ///< in the file's encoding, if the batch was decoded from one
    };

    /// Each game has three: the text before it, the game, and its closing note, which is any text that stands right
    /// under it. One more piece ends the batch.
    struct Piece {
        text::Span span;  ///< in the batch's text
        Part part = Part::text;
        bool oversized = false;  ///< its text may be only a beginning
        std::optional<Change> change;

        bool is_game() const { return part != Part::text; }
    };

    /// To be made while the batch's games are still as they were read. The batch must outlive it.
    explicit Revision(const pipeline::Batch& batch);

    /// Gives the batch's game of this index a new text. Returns false, and changes nothing, if the file's encoding
    /// lacks one of its characters. What Windows-1252 lacks makes the game UTF-8 instead.
    bool revise(std::size_t game, std::string text);
    /// The same where the edit is a must: the run is refused if it cannot be made.
    void insist_on(std::size_t game, std::string text);
    /// Removes a game, with the blank lines behind it.
    void drop(std::size_t game);
    /// Why the run is to be refused; empty if it is not.
    void object(std::string reason) { obstacle_ = std::move(reason); }
    const std::string& obstacle() const { return obstacle_; }
    /// Empties every piece, for a tool that has put their text aside and will hand it to Rewriter::append().
    void withhold();
    bool withheld() const { return withheld_; }
    /// The encoding that the game was decoded from; empty for UTF-8.
    std::string encoding_of(std::size_t game) const { return encoding_at(piece_of(game).span.end - 1); }

    const pipeline::Batch& batch() const { return batch_; }
    const std::vector<Piece>& pieces() const { return pieces_; }
    bool changed() const { return changed_; }

    /// As it is to be.
    std::string_view text_of(const Piece& piece) const;
    /// Both are in the file's encoding. They throw io::Error for the rare character that decodes but does not encode.
    std::string old_bytes(const Piece& piece) const;
    std::string new_bytes(const Piece& piece) const {
        return piece.change ? piece.change->bytes.value_or(piece.change->text) : old_bytes(piece);
    }
    /// Whether the text is its own bytes, so that these need not be asked for.
    bool is_plain() const { return batch_.stretches.empty(); }

private:
    const Piece& piece_of(std::size_t game) const { return pieces_[3 * game + 1]; }
    bool change(Piece& piece, std::string text);
    std::string encoding_at(std::size_t offset) const;

    const pipeline::Batch& batch_;
    std::vector<Piece> pieces_;
    std::string obstacle_;
    bool changed_ = false;
    bool withheld_ = false;
};

/// Puts a game that was read from revised text in the place of the old one, so that its findings are reported.
void supersede(record::Game& game, record::Game revised);

}  // namespace movetext::tools
