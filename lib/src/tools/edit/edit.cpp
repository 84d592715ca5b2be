#include "tools/edit/edit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "query/language/unknown_names.hpp"
#include "query/people/spellings.hpp"
#include "syntax/characters.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/edit/aliases.hpp"
#include "tools/edit/merger.hpp"

namespace movetext::edit {
namespace {

using tools::Revision;

/// Edits the games of one batch, each by itself.
class EditedBatch {
public:
    /// A game that is ready to be merged or sorted.
    struct Product {
        const record::Game* game = nullptr;
        std::string_view text;
        std::string key;
    };
    struct Entry {
        bool picked = false;
        Edited edited;
        std::vector<Product> products;
    };

    EditedBatch(pipeline::Batch& batch, const Plan& plan) : revision{batch}, entries(batch.games.size()) {
        GameEditor editor{plan, batch.origin.named_pdn(), batch.walker};
        for (std::size_t index = 0; index < entries.size(); ++index) {
            record::Game& game = batch.games[index];
            Entry& entry = entries[index];
            entry.picked = !game.oversized && plan.picks({game, batch.origin.name, &batch.walker});
            if (!entry.picked) continue;
            entry.edited = editor.edit(game, tools::LineEnd::of(game.source));
            if (plan.gathers()) add_products(entry, game, editor, plan);
            std::vector<std::string>& texts = entry.edited.texts;
            if (texts.empty()) continue;
            std::string text = texts.size() == 1 && !plan.gathers()
                                   ? std::move(texts[0])
                                   : text::join(texts, entry.edited.line_end.adapt("\n\n"));
            revision.insist_on(index, std::move(text));
        }
    }

    Revision revision;
    std::vector<Entry> entries;  ///< for each game

private:
    void add_products(Entry& entry, const record::Game& game, GameEditor& editor, const Plan& plan) {
        const pipeline::Batch& batch = revision.batch();
        const auto add = [&](const record::Game& made, std::string_view text) {
            entry.products.push_back({&made, text, plan.order.key_of({made, batch.origin.name, &batch.walker})});
        };
        if (entry.edited.texts.empty()) add(game, game.source);
        for (const std::string& text : entry.edited.texts) {
            if (entry.edited.moves_rewritten) tools::supersede(made_.emplace_back(game), editor.read(text));
            add(entry.edited.moves_rewritten ? made_.back() : game, text);
        }
    }

    std::deque<record::Game> made_;
};

class Editing {
public:
    Editing(tools::Context& context, const Plan& plan)
        : context_{context},
          plan_{plan},
          rewriter_{tools::Rewriter::make(context, plan.options.rewrite)},
          merger_{plan} {
        for (const query::Field& field : plan.where.fields()) watch_.watch(field);
        for (const SortOrder::Criterion& criterion : plan.order.criteria()) watch_.watch(criterion.field);
        for (const std::string& name : plan.options.kept) {
            if (name != "roster") kept_tags_.watch(query::Field{name});
        }
    }

    int run() {
        const pipeline::Tally tally = context_.run([this](pipeline::Batch& batch) -> pipeline::Commit {
            const auto see_tags = [&] {
                for (const record::Game& game : batch.games) {
                    watch_.see(game);
                    kept_tags_.see(game);
                }
            };
            see_tags();
            auto edited = std::make_shared<EditedBatch>(batch, plan_);
            see_tags();  // an edit may add the tags that the command names
            return [this, edited] { take(*edited); };
        });
        write_arrangement();
        context_.outputs.flush();
        report();
        return rewriter_->finish(tally);
    }

private:
    void take(EditedBatch& batch) {
        for (const EditedBatch::Entry& entry : batch.entries) {
            changed_games_ += entry.edited.texts.empty() ? 0 : 1;
            new_games_ += entry.edited.texts.size();
            changed_tags_ += entry.edited.changed_tags;
            invalid_games_ += entry.edited.moves_unknown ? 1 : 0;
        }
        if (plan_.gathers()) gather(batch);
        rewriter_->take(batch.revision, [this] {
            if (!plan_.options.rewrite.joins()) write_arrangement();
        });
    }

    void gather(EditedBatch& edited) {
        const pipeline::Batch& batch = edited.revision.batch();
        const bool follows_another = batch.first && arrangement_;
        if (follows_another) arrangement_->add_border();
        if (!arrangement_) arrangement_.emplace();
        const bool sharded = context_.settings.shard.count > 1;  // the text between our games then holds the others
        std::size_t index = 0;
        for (const Revision::Piece& piece : edited.revision.pieces()) {
            std::string_view text = edited.revision.text_of(piece);
            if (piece.is_game) {
                const EditedBatch::Entry& entry = edited.entries[index];
                const bool sealed = batch.games[index++].sealed;
                last_game_left_ = piece.oversized || (entry.picked && !place(entry, batch.origin));
                if (!entry.picked && !piece.oversized) arrangement_->add_fixed({text, sealed});
                if (sharded && !last_game_left_) arrangement_->add_text("\n\n");
            } else if (!sharded) {
                if (last_game_left_) text.remove_prefix(syntax::skip_blanks(text, 0));
                if (follows_another && index == 0 && text.starts_with(text::byte_order_mark))
                    text.remove_prefix(text::byte_order_mark.size());
                arrangement_->add_text(text);
            }
        }
        edited.revision.withhold();
    }

    /// False if all that the game gave went into earlier trees.
    bool place(const EditedBatch::Entry& entry, const pipeline::Origin& origin) {
        bool placed = false;
        for (const auto& [game, text, key] : entry.products) {
            const bool merges = plan_.options.merge && MergedGame::accepts(*game);
            if (merges && !merger_.add(*game, text, entry.edited.line_end, origin)) continue;
            if (std::exchange(placed, true)) arrangement_->add_text(entry.edited.line_end.adapt("\n\n"));
            const bool moves = merges || plan_.sorts();
            moves ? arrangement_->add_place() : arrangement_->add_fixed({text, game->sealed});
            if (moves && !merges) arrangement_->add_moving({text, game->sealed}, key);
            ++placed_games_;
        }
        return placed;
    }

    void write_arrangement() {
        if (!arrangement_) return;
        merger_.conclude(*arrangement_);
        arrangement_->write(context_, *rewriter_);
        arrangement_.reset();
        last_game_left_ = false;
    }

    void report() const {
        for (const std::string& remark : watch_.remarks()) context_.say(remark);
        rewriter_->check_names(watch_);
        for (const std::string& doubt : rewriter_->check_names(kept_tags_)) context_.say(doubt);
        const auto games = [](std::uint64_t count) { return text::counted(count, "game"); };
        std::vector<std::string> parts;
        if (changed_games_ > 0 || !plan_.gathers()) parts.push_back(games(changed_games_) + " changed");
        if (changed_tags_ > 0) parts.back() += " in " + text::counted(changed_tags_, "tag");
        if (new_games_ > changed_games_) parts.push_back("split into " + text::with_commas(new_games_));
        if (plan_.options.merge)
            parts.push_back(
                fmt::format("{} merged into {}", games(merger_.games()), text::with_commas(merger_.trees())));
        if (plan_.sorts()) parts.push_back(games(placed_games_) + " sorted");
        context_.note(text::join(parts, ", "));
        if (invalid_games_ > 0)
            context_.note(
                fmt::format("the moves of {} stay as they were", text::counted(invalid_games_, "invalid game")));
        if (merger_.overflowed())
            context_.note("a tree would be too large for one game, and goes on in another; --plies makes it smaller");
        if (const std::uint64_t blocked = plan_.rules.blocked_renames(); blocked > 0)
            context_.say(text::counted(blocked, "tag") + " not renamed: the game has another value under the new name");
    }

    tools::Context& context_;
    const Plan& plan_;
    std::unique_ptr<tools::Rewriter> rewriter_;
    query::TagWatch watch_;
    query::TagWatch kept_tags_;
    Merger merger_;
    std::optional<Arrangement> arrangement_;
    bool last_game_left_ = false;  ///< so that the blank lines behind it go too
    std::uint64_t changed_games_ = 0;
    std::uint64_t new_games_ = 0;
    std::uint64_t changed_tags_ = 0;
    std::uint64_t invalid_games_ = 0;
    std::uint64_t placed_games_ = 0;
};

int suggest_aliases(tools::Context& context, const Plan& plan) {
    const tools::EditOptions& options = plan.options;
    if (!plan.rules.empty() || options.fix_tags || plan.plies || options.split_variations || plan.gathers() ||
        !options.rewrite.joins())
        throw tools::UsageError{"--suggest-aliases writes no games, and so goes with no edit"};
    io::Output& output = context.open_output(true);
    query::Spellings spellings;
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        std::vector<std::string_view> names;
        for (const record::Game& game : batch.games) {
            if (!plan.picks({game, batch.origin.name, &batch.walker})) continue;
            for (const games::Side side : {games::Side::white, games::Side::black})
                names.push_back(query::side_tag(game, side).value_or(""));
        }
        return [&spellings, names = std::move(names)] {
            for (const std::string_view name : names) spellings.add(name);
        };
    });
    const query::Spellings::Groups groups = spellings.groups();
    output.write(write_aliases(groups.fullest));
    context.outputs.flush();
    context.note(text::counted(groups.fullest.size(), "spelling") + " with a fuller form");
    if (!groups.ambiguous.empty()) {
        context.note(fmt::format("{} left out as fitting several people, such as \"{}\"",
                                 text::counted(groups.ambiguous.size(), "spelling"), groups.ambiguous.front()));
    }
    return context.finish(tally);
}

}  // namespace
}  // namespace movetext::edit

namespace movetext::tools {

int edit_games(Context& context, const EditOptions& options) {
    const edit::Plan plan{context, options};
    if (!options.aliases_path.empty()) context.outputs.protect(options.aliases_path);
    if (options.suggest_aliases) return edit::suggest_aliases(context, plan);
    if (options.split_variations)
        context.settings.chunk_bytes = std::min(context.settings.chunk_bytes, small_chunk_bytes);
    return edit::Editing{context, plan}.run();
}

}  // namespace movetext::tools
