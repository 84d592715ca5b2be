#include "tools/annotate/annotate.hpp"

#include <fmt/format.h>

#include <set>

#include "engine/failure.hpp"
#include "engine/pool.hpp"
#include "text/strings.hpp"
#include "tools/annotate/deadline.hpp"
#include "tools/annotate/facts.hpp"
#include "tools/annotate/puzzle_file.hpp"
#include "tools/annotate/puzzles.hpp"
#include "tools/annotate/reference.hpp"
#include "tools/annotate/review.hpp"
#include "tools/output/game_text.hpp"
#include "tools/variants.hpp"

namespace movetext::tools {
namespace {

constexpr int usual_depth = 14;

std::optional<engine::Setup> engine_setup(const AnnotateOptions& options) {
    const bool limited = !options.limits.words().empty();
    if (options.engine.empty()) {
        if (options.again || !options.time_limit.empty()) throw UsageError{"--again and --time-limit need --engine"};
        if (!limited && !options.timeout && options.engine_options.empty() && options.puzzles.empty())
            return std::nullopt;
        throw UsageError{"--depth, --nodes, --movetime, --option, --timeout and --puzzles need --engine"};
    }
    engine::Setup setup{.program = options.engine, .limits = options.limits};
    if (!limited) setup.limits.depth = usual_depth;
    if (options.timeout) setup.timeout = std::chrono::seconds{*options.timeout};
    for (const std::string& written : options.engine_options) {
        const auto setting = engine::Setting::parse(written);
        if (!setting) throw UsageError{"--option: \"{}\" {}", written, setting.error()};
        setup.settings.push_back(*setting);
    }
    return setup;
}

/// Gets games analysed from several threads at once, and tells the user of those that could not be.
class Reviewer {
public:
    Reviewer(const Context& context, const engine::Setup& setup, const AnnotateOptions& options)
        : context_{context},
          // The file of puzzles is written anew, so it needs those of every game.
          resumes_{!options.rewrite.joins() && !options.again && options.puzzles.empty()},
          deadline_{options.time_limit, options.rewrite.in_place},
          subject_{fmt::format("the engine \"{}\"", setup.program)},
          pool_{setup} {
        try {
            engine_ = pool_.open();
        } catch (const engine::Failure& failure) {
            say_once(fmt::format("{} {}", subject_, failure.what()));
        }
    }

    bool passes_over(const record::Game& game) {
        const bool done = resumes_ && engine_ && (game.plies == 0 || annotate::has_review_by(game, *engine_));
        done_before_ += done && game.plies > 0 ? 1 : 0;
        return done;
    }

    std::optional<annotate::Analysis> analyse(const record::Game& game, std::string_view file, record::Walker& walker,
                                              bool with_puzzles) {
        std::optional<annotate::Analysis> analysis;
        try {
            if (engine_ && !deadline_.has_passed()) {
                pool_.lend(walker.start(game), [&](engine::Engine& engine) {
                    auto made = annotate::analyse(game, walker, engine);
                    if (made && with_puzzles) made->puzzles = annotate::find_puzzles(game, file, *made, walker, engine);
                    analysis = std::move(made);
                });
            }
        } catch (const engine::UnknownGame& failure) {
            say_once(fmt::format("{} {}", subject_, failure.what()));
        } catch (const engine::Failure& failure) {
            say_once(fmt::format("{}:{}: game {}: {} {}", file, game.line, game.number, subject_, failure.what()));
        }
        if (!analysis) ++(engine_ && deadline_.has_passed() ? left_ : missed_);
        return analysis;
    }

    /// Says how many games went without, and gives the run's status.
    int conclude(int status) const {
        if (done_before_ > 0)
            context_.note(text::counted(done_before_, "game") + " had this review already; --again repeats it");
        if (left_ > 0) {
            context_.say(fmt::format("stopped with {} left to review{}", text::counted(left_, "game"),
                                     resumes_ ? "; the same command goes on with them" : ""));
        }
        if (missed_ > 0) context_.say(text::counted(missed_, "game") + " written without new notes");
        constexpr int after_signal = 128;  // as a shell counts
        const int signal = annotate::Deadline::signal();
        return !said_.empty() || status == 2 ? 2 : signal != 0 ? after_signal + signal : status;
    }

private:
    void say_once(const std::string& message) {
        const std::lock_guard lock{mutex_};
        if (said_.insert(message).second) context_.say(message);
    }

    const Context& context_;
    const bool resumes_;
    const annotate::Deadline deadline_;
    const std::string subject_;
    engine::Pool pool_;
    std::optional<std::string> engine_;  ///< its description, if it could be started
    std::atomic<std::uint64_t> done_before_ = 0;
    std::atomic<std::uint64_t> left_ = 0;
    std::atomic<std::uint64_t> missed_ = 0;
    std::mutex mutex_;
    std::set<std::string> said_;
};

/// As convert() does, but each game that changes is put back among the other text of its file.
int rewrite_games(Context& context, Rewriter& rewriter, const GameEdit& edit) {
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        auto revision = std::make_shared<Revision>(batch);
        std::vector<pipeline::Commit> steps;
        for (std::size_t index = 0; index < batch.games.size(); ++index) {
            record::Game& game = batch.games[index];
            if (!game.valid || batch.decoded) continue;
            const auto text = [&] {
                return exported(game, batch.origin.named_pdn(), LineEnd::of(batch.text), batch.walker);
            };
            const std::string before = text();
            if (auto step = edit.change(game, batch)) steps.push_back(std::move(step));
            if (text() == before) continue;
            keep_escape_lines(game);
            revision->insist_on(index, text());
        }
        return [&rewriter, revision, steps = std::move(steps)] {
            for (const pipeline::Commit& step : steps) step();
            rewriter.take(*revision);
        };
    });
    edit.conclude();
    return rewriter.finish(tally);
}

}  // namespace

int annotate_games(Context& context, const AnnotateOptions& options) {
    if (options.to != nullptr && !options.rewrite.joins())
        throw UsageError{"--in-place and --diff keep the format, and take no --to"};
    const std::optional<engine::Setup> setup = engine_setup(options);
    if (!options.notation.empty()) check_notation(context.catalog, options.notation);
    const auto book = openings::Book::load(context, options.openings, options.usual_openings);
    if (book.empty())
        context.note("there is no opening book, so openings are not named; install pgn-extract or give --openings");
    openings::UncoveredGames uncovered;
    std::optional<annotate::Reference> reference;
    if (!options.reference.empty()) reference.emplace(context, options.reference, options.notation);
    const auto rewriter = options.rewrite.joins() ? nullptr : Rewriter::make(context, options.rewrite);
    std::optional<Reviewer> reviewer;
    if (setup) {
        reviewer.emplace(context, *setup, options);
        context.settings.chunk_bytes = 1;
    }
    std::optional<PuzzleFile> puzzles;
    if (!options.puzzles.empty()) puzzles.emplace(context, options.puzzles);
    const auto add_notes = [&](record::Game& game, const pipeline::Batch& batch) -> pipeline::Commit {
        if (!game.valid) return {};
        const bool reviews = reviewer && !reviewer->passes_over(game);
        const auto analysis =
            reviews ? reviewer->analyse(game, batch.origin.name, batch.walker, puzzles.has_value()) : std::nullopt;
        if (reviews && !analysis) return {};
        if (!book.empty()) uncovered.see(game, book);
        if (reference) annotate::mark_novelty(game, reference->novelty_of(game, batch.walker));
        annotate::add_facts(game, book, batch.walker);
        if (!analysis) return {};
        annotate::add_review(game, *analysis);
        return puzzles ? puzzles->add(analysis->puzzles, batch) : nullptr;
    };
    const auto conclude = [&] {
        if (puzzles) puzzles->conclude();
        for (const std::string& remark : uncovered.remarks()) context.note(remark);
    };
    const ConvertOptions writing{.to = options.to, .usual_format = "pgn", .writing = {.notation = options.notation}};
    const int status = rewriter ? rewrite_games(context, *rewriter, {add_notes, conclude})
                                : convert(context, writing, {add_notes, conclude});
    return reviewer ? reviewer->conclude(status) : status;
}

}  // namespace movetext::tools
