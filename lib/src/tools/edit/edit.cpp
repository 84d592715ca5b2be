#include "tools/edit/edit.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "query/language/unknown_names.hpp"
#include "query/people/spellings.hpp"
#include "syntax/characters.hpp"
#include "text/scan.hpp"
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
    struct Entry {
        bool picked = false;
        Edited edited;
        std::optional<record::Game> remade;  ///< if its moves were cut, and it is to be merged or sorted
        std::string key;
    };

    EditedBatch(pipeline::Batch& batch, const Plan& plan) : revision{batch}, entries(batch.games.size()) {
        GameEditor editor{plan, batch.origin.named_pdn(), batch.walker};
        for (std::size_t index = 0; index < entries.size(); ++index) {
            record::Game& game = batch.games[index];
            Entry& entry = entries[index];
            entry.picked = !game.oversized && plan.picks({game, batch.origin.name, &batch.walker});
            if (!entry.picked) continue;
            const bool has_lines = text::find_line_end(game.source, 0) < game.source.size();
            entry.edited = editor.edit(game, tools::LineEnd::of(has_lines ? game.source : batch.text));
            if (entry.edited.too_large)
                revision.object(fmt::format("an edit would take game {} past a limit", game.number));
            if (entry.edited.text) revision.insist_on(index, *entry.edited.text);
            if (!plan.gathers()) continue;
            if (entry.edited.moves_rewritten) entry.remade = editor.read_in_place_of(game, *entry.edited.text);
            entry.key = plan.order.key_of({entry.remade ? *entry.remade : game, batch.origin.name, &batch.walker});
        }
    }

    Revision revision;
    std::vector<Entry> entries;  ///< for each game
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
            if (!text::equal_ignoring_case(name, "roster")) kept_tags_.watch(query::Field{name});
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
            changed_games_ += entry.edited.text ? 1 : 0;
            changed_tags_ += entry.edited.changed_tags;
            invalid_games_ += entry.edited.moves_unknown ? 1 : 0;
        }
        if (plan_.gathers()) gather(batch);
        const auto add_side_lines = [&](std::size_t index) {
            const Edited& edited = batch.entries[index].edited;
            if (plan_.gathers() || !edited.tree) return;
            for_each_side_line(edited, batch.revision.batch().origin, [&](const std::string& text) {
                rewriter_->append(edited.line_end.adapt("\n\n") + text, tools::Part::sealed_game);
            });
        };
        rewriter_->take(batch.revision, add_side_lines, [this] {
            if (!plan_.options.rewrite.joins()) write_arrangement();
        });
    }

    void for_each_side_line(const Edited& edited, const pipeline::Origin& origin,
                            const std::function<void(const std::string&)>& visit) {
        bool is_main_line = true;
        for_each_line(*edited.tree, [&](const record::Game& line) {
            if (std::exchange(is_main_line, false)) return true;
            visit(tools::exported(line, origin.named_pdn(), edited.line_end, walker_));
            ++side_lines_;
            return true;
        });
    }

    void gather(EditedBatch& edited) {
        const pipeline::Batch& batch = edited.revision.batch();
        const auto text_of = [&](std::size_t piece) {
            return edited.revision.text_of(edited.revision.pieces()[piece]);
        };
        const bool follows_another = batch.first && arrangement_;
        if (!arrangement_) arrangement_.emplace();
        for (std::size_t index = 0;; ++index) {
            std::string_view gap = text_of(3 * index);
            if (follows_another && index == 0 && gap.starts_with(text::byte_order_mark))
                gap.remove_prefix(text::byte_order_mark.size());
            arrangement_->add_fixed(gap.substr(last_game_left_ ? syntax::skip_blanks(gap, 0) : 0));
            if (index == batch.games.size()) break;
            last_game_left_ = true;
            gather_game(edited.entries[index], batch.games[index], batch.origin, text_of(3 * index + 1),
                        text_of(3 * index + 2));
        }
        edited.revision.withhold();
    }

    void gather_game(const EditedBatch::Entry& entry, const record::Game& game, const pipeline::Origin& origin,
                     std::string_view text, std::string_view note) {
        const tools::LineEnd line_end = entry.edited.line_end;
        if (!entry.picked) {
            if (!game.oversized) arrangement_->add_fixed(text, tools::part_of(game));
            arrangement_->add_fixed(note);
            last_game_left_ = game.oversized && note.empty();
            return;
        }
        place(entry.remade ? *entry.remade : game, origin, {text, note, entry.key, line_end});
        if (!entry.edited.tree) return;
        GameEditor editor{plan_, origin.named_pdn(), walker_};
        for_each_side_line(entry.edited, origin, [&](const std::string& side_line) {
            const record::Game line = editor.read_in_place_of(game, side_line);
            place(line, origin, {side_line, "", plan_.order.key_of({line, origin.name, &walker_}), line_end});
        });
    }

    struct Written {
        std::string_view text;
        std::string_view note;  ///< which closes it
        std::string_view key;
        tools::LineEnd line_end;
    };

    void place(const record::Game& game, const pipeline::Origin& origin, const Written& written) {
        const bool merges = plan_.options.merge && MergedGame::accepts(game);
        if (merges && !merger_.add(game, written.text, written.line_end, origin)) {
            arrangement_->add_fixed(written.note.substr(syntax::skip_blanks(written.note, 0)));
            last_game_left_ &= written.note.empty();
            return;
        }
        if (!std::exchange(last_game_left_, false)) arrangement_->add_fixed(written.line_end.adapt("\n\n"));
        ++placed_games_;
        if (merges) {
            arrangement_->add_place();
            return arrangement_->add_fixed(written.note);
        }
        const std::string whole = std::string{written.text}.append(written.note);
        const tools::Part part = written.note.empty() ? tools::part_of(game) : tools::Part::open_game;
        if (!plan_.sorts()) return arrangement_->add_fixed(whole, part);
        arrangement_->add_place();
        arrangement_->add_moving(whole, part, written.key);
    }

    void write_arrangement() {
        if (!arrangement_) return;
        merger_.conclude(*arrangement_);
        arrangement_->write(*rewriter_);
        arrangement_.reset();
        last_game_left_ = false;
    }

    void report() const {
        for (const std::string& remark : watch_.remarks()) context_.say(remark);
        for (const std::string& remark : plan_.uncovered.remarks()) context_.say(remark);
        rewriter_->check_names(watch_);
        for (const std::string& doubt : rewriter_->check_names(kept_tags_)) context_.say(doubt);
        const auto games = [](std::uint64_t count) { return text::counted(count, "game"); };
        std::vector<std::string> parts;
        if (changed_games_ > 0 || !plan_.gathers()) parts.push_back(games(changed_games_) + " changed");
        if (changed_tags_ > 0) parts.back() += " in " + text::counted(changed_tags_, "tag");
        if (side_lines_ > 0) parts.push_back("split into " + text::with_commas(changed_games_ + side_lines_));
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
    record::Walker walker_;  ///< for the commits
    std::optional<Arrangement> arrangement_;
    bool last_game_left_ = false;  ///< so that the blank lines behind it go too
    std::uint64_t changed_games_ = 0;
    std::uint64_t side_lines_ = 0;
    std::uint64_t changed_tags_ = 0;
    std::uint64_t invalid_games_ = 0;
    std::uint64_t placed_games_ = 0;
};

int suggest_aliases(tools::Context& context, const Plan& plan) {
    const tools::EditOptions& options = plan.options;
    if (!plan.rules.empty() || options.fix_tags || options.classify || plan.plies || options.split_variations ||
        plan.gathers() || !options.rewrite.joins())
        throw tools::UsageError{"--suggest-aliases writes no games, and so goes with no edit"};
    io::Output& output = context.open_output(true);
    query::Spellings spellings;
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        std::vector<const record::Game*> picked;
        for (const record::Game& game : batch.games) {
            if (plan.picks({game, batch.origin.name, &batch.walker})) picked.push_back(&game);
        }
        return [&spellings, picked = std::move(picked)] {
            for (const record::Game* game : picked) spellings.add(*game);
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
