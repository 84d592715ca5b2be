#pragma once

#include <memory>

#include "query/language/unknown_names.hpp"
#include "tools/context.hpp"
#include "tools/output/game_text.hpp"
#include "tools/output/revision.hpp"
#include "tools/output/separator.hpp"

namespace movetext::tools {

struct RewriteOptions {
    bool diff = false;
    bool in_place = false;

    /// Whether all inputs become one text.
    bool joins() const { return !diff && !in_place; }
};

/// Where a tool's revised text goes, for a tool that leaves all other text byte for byte.
class Rewriter {
public:
    /// Opens the main output, and adjusts the context's reading. Throws UsageError.
    static std::unique_ptr<Rewriter> make(Context& context, const RewriteOptions& options);
    virtual ~Rewriter() = default;

    /// Each batch, in order. `after_game` gets the index of each game, and may append() behind it and its closing note.
    /// After the last batch of a document, `conclude` may still append() to that document.
    void take(const Revision& revision, const std::function<void(std::size_t)>& after_game = {},
              const std::function<void()>& conclude = {});
    /// Writes text that did not stand here, such as that of revisions which were withheld.
    void append(std::string_view text, Part part);
    /// Replaces no file if the user has named a tag that no game has and that is not well known, as with a misspelling.
    /// Gives a sentence on each such name.
    std::vector<std::string> check_names(const query::TagWatch& names);
    /// In place of Context::finish().
    virtual int finish(const pipeline::Tally& tally) { return context_.finish(tally); }

protected:
    explicit Rewriter(Context& context) : context_{context}, separator_{context} {}

    virtual void begin_batch(const Revision& revision) = 0;
    virtual void write(const Revision& revision, const Revision::Piece& piece) = 0;
    /// Writes text that has no old bytes.
    virtual void insert(std::string_view text) = 0;
    virtual void end_document() {}
    /// In the encoding of the current document, if that has all of its characters.
    std::string encoded(std::string_view text) const;

    Context& context_;

private:
    bool can_take(const pipeline::Batch& batch) const;
    void pass_on(const Revision& revision, const Revision::Piece& piece);
    /// Before a text is written.
    void keep_apart(std::string_view text, Part part);

    /// What has happened since the last game that was written, and to that game.
    enum class Upset : std::uint8_t { none, changed, moved };

    bool joins_ = false;
    bool has_begun_ = false;
    std::string document_encoding_;  ///< empty where its text is its bytes
    LineEnd line_end_;
    GameSeparator separator_;
    Upset upset_ = Upset::none;
};

/// All inputs, one after the other, in the encoding of the first.
std::unique_ptr<Rewriter> joining_rewriter(Context& context);

/// Replaces each file that has changes.
std::unique_ptr<Rewriter> in_place_rewriter(Context& context);

}  // namespace movetext::tools
