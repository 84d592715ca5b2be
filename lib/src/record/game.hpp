#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/variant.hpp"
#include "games/verdicts.hpp"
#include "record/finding.hpp"
#include "record/line.hpp"
#include "record/tag.hpp"
#include "text/store.hpp"
#include "text/strings.hpp"

namespace movetext::record {

/// How the variant was chosen.
enum class Naming : std::uint8_t { tag, option, inferred };

/// What the reader found out about a game.
struct Verdict {
    const games::Variant* variant = nullptr;  ///< null if the record names one that is unknown or unusable
    Naming naming = Naming::inferred;
    int dialect = 0;
    bool valid = true;
    bool replayed = false;          ///< false while only its tags have been read
    bool has_board = false;         ///< its variant and its FEN could be used, as in every valid game
    bool oversized = false;         ///< it is past a limit, so it cannot be carried into any output
    bool closed = false;            ///< its text ends with a result
    bool sealed = false;            ///< and no text that might follow could change where it ends
    bool lacks_variations = false;  ///< it has some, which an index or the screen has left out
    text::Span closing;             ///< of that result
    std::size_t plies = 0;          ///< in the main line, up to its first error
    std::string_view start_fen;     ///< as its tag gives it; empty for the usual start
    std::string result = "*";       ///< the closing token, else the Result tag
    std::optional<games::Ending> ending;

    // Without a variant, these are as in chess.
    games::Side first_mover() const { return variant != nullptr ? variant->first_mover : games::Side::white; }
    games::TextForms forms() const { return variant != nullptr ? variant->forms : games::TextForms{}; }
};

/// Where a game comes from. The reader leaves this as it finds it.
struct Provenance {
    std::uint64_t number = 0;   ///< in its file, from 1
    std::uint64_t line = 0;     ///< of its first character
    bool decoded = false;       ///< the input has another format, and a decoder wrote the game's source
    bool coded_moves = false;   ///< that decoder made up the words of the moves too
    std::string_view original;  ///< the record in that format, if it is text; see Finding::original_span
};

// A move in four bytes: its games::MoveCode, and above that the signs which its spelling shows.
inline constexpr int signs_at = 20;
inline constexpr games::Signs coded_signs = games::sign::capture | games::sign::check | games::sign::promotion;
constexpr std::uint32_t with_signs(const Node& move) {
    return move.value | static_cast<std::uint32_t>(move.signs & coded_signs) << signs_at;
}

/// One game. Its moves are packed codes, which a Walker plays, and its texts are views into the input, so it is
/// valid only while the input's chunk is; see detach(). All text is UTF-8, but `source` may have stray bytes.
class Game : public Verdict, public Provenance {
public:
    /// The game as PGN or PDN. The spans of tags, nodes and findings lie here.
    std::string_view source;

    std::vector<Tag> tags;  ///< in file order
    std::vector<Node> nodes;
    std::vector<Finding> findings;
    std::vector<std::uint32_t> codes;  ///< the main line by with_signs(), in place of nodes: see ReadOptions::codes
    std::string last_fen;              ///< at the end of the main line, if the screen has noted it

    Line main_line() const { return {nodes}; }

    /// The notation of this name, or the standard one if the game has no such notation.
    games::Notation notation(std::string_view name) const;

    /// The first tag of this name, or else the first of this name in another letter case.
    const Tag* find_tag(std::string_view name) const;
    std::optional<std::string_view> tag(std::string_view name) const;
    /// Trimmed; empty if the tag is missing or says that its value is unknown.
    std::string_view known_tag(std::string_view name) const;
    void set_tag(std::string_view name, std::string_view value);
    /// The player's name, under the tag that the game uses for that side; empty if there is none.
    std::string_view player(games::Side side) const;
    /// The trimmed value of one side's tag, such as `WhiteElo` for the suffix "Elo". White may be called Red, and the
    /// sides P1 and P2 in the order in which they move.
    std::optional<std::string_view> side_tag(games::Side side, std::string_view suffix = "") const;
    bool has_variations() const;

    /// The first finding of this code, and the first error; null if there is none.
    const Finding* finding(Code code) const;
    const Finding* first_error() const;

    /// The text of a played comment or set-up, or of a draft's word. A comment has no braces, keeps its [%commands],
    /// and has single spaces. `buffer` holds the text where it differs from what was written.
    std::string_view text(const Node& node, std::string& buffer) const;
    std::string text(const Node& node) const;
    /// The same, but with any line ends, runs of spaces and stray bytes within it.
    std::string_view untidy_text(const Node& node) const {
        return node.value != 0 ? texts_[node.value - 1]
                               : text::trim({source.data() + node.begin + 1, node.end - node.begin - 2});
    }
    /// Of a draft's word, if it is that short. Empty for any other node.
    text::ShortText short_word(const Node& node) const {
        const bool fits =
            node.kind == Node::Kind::word && node.value != 0 && texts_[node.value - 1].size() < text::ShortText::room;
        return fits ? text::ShortText::of_padded(texts_[node.value - 1]) : text::ShortText{};
    }
    std::vector<std::string> comments(Notes notes) const;
    /// The FEN of the last set-up among the notes; empty if there is none.
    std::string_view set_up(Notes notes) const;

    /// A comment, word or set-up with a copy of this text, to be put among the nodes.
    Node make_node(Node::Kind kind, std::string_view text, text::Span span = {});
    Node make_word(text::ShortText word, text::Span span) {
        texts_.emplace_back(store_.keep(word).data(), word.size());
        return Node{span, Node::Kind::word, static_cast<std::uint32_t>(texts_.size())};
    }
    /// A copy of the text that lives as long as the game and its copies do.
    std::string_view keep(std::string_view text) { return store_.keep(text); }

    /// Begins to fetch its arrays into the cache. A batch is too large to stay there, so a loop asks for its next game.
    void prefetch() const;

    /// Adds an error that the move loop did not find. The game counts as checked.
    void invalidate(Code code, text::Span span, std::string message);
    /// Copies the source, so that the game no longer depends on the input.
    void detach();
    /// Makes it a new game, and keeps the arrays' memory for the next one.
    void clear();

private:
    text::Store store_;
    std::vector<std::string_view> texts_;  ///< a node's `value` counts these from 1; 0 stands for what its span holds
};

/// A comment's words with single spaces between them, in UTF-8. `buffer` is used only if something has to change.
std::string_view tidy_comment(std::string_view words, std::string& buffer);

}  // namespace movetext::record
