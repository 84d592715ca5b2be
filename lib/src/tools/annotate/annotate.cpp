#include "tools/annotate/annotate.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <set>

#include "engine/failure.hpp"
#include "engine/pool.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/annotate/facts.hpp"
#include "tools/annotate/puzzle_file.hpp"
#include "tools/annotate/puzzles.hpp"
#include "tools/annotate/review.hpp"
#include "tools/output/game_text.hpp"

namespace movetext::tools {
namespace {

constexpr int usual_depth = 14;

std::optional<engine::Setup> engine_setup(const AnnotateOptions& options) {
    const bool limited = !options.limits.words().empty();
    if (options.engine.empty()) {
        if (!limited && !options.timeout && options.engine_options.empty() && options.puzzles.empty())
            return std::nullopt;
        throw UsageError{"--depth, --nodes, --movetime, --option, --timeout and --puzzles need --engine"};
    }
    engine::Setup setup{.program = options.engine, .limits = options.limits};
    if (!limited) setup.limits.depth = usual_depth;
    if (options.timeout) setup.timeout = std::chrono::seconds{*options.timeout};
    for (const std::string& written : options.engine_options) {
        const auto setting = engine::Setting::parse(written);
        if (!setting) throw UsageError{fmt::format("--option: \"{}\" {}", text::printable(written), setting.error())};
        setup.settings.push_back(*setting);
    }
    return setup;
}

annotate::Book opening_book(Context& context, const AnnotateOptions& options) {
    annotate::Book book;
    for (const std::string& path : options.openings) {
        context.outputs.protect(path);
        book.load(context.catalog, path);
    }
    if (!options.openings.empty()) return book;
    if (access(options.usual_openings.c_str(), R_OK) == 0) {
        book.load(context.catalog, options.usual_openings);
    } else {
        context.note("there is no opening book, so openings are not named; install pgn-extract or give --openings");
    }
    return book;
}

/// Gets games analysed from several threads at once, and tells the user of those that could not be.
class Reviewer {
public:
    Reviewer(const Context& context, const engine::Setup& setup)
        : context_{context}, subject_{fmt::format("the engine \"{}\"", setup.program)}, pool_{setup} {
        try {
            pool_.open();
            started_ = true;
        } catch (const engine::Failure& failure) {
            say_once(fmt::format("{} {}", subject_, failure.what()));
        }
    }

    std::optional<annotate::Analysis> analyse(const record::Game& game, std::string_view file, record::Walker& walker,
                                              bool with_puzzles) {
        std::optional<annotate::Analysis> analysis;
        try {
            if (started_) {
                pool_.lend(walker.start(game), [&](engine::Engine& engine) {
                    annotate::Analysis made = annotate::analyse(game, walker, engine);
                    if (with_puzzles) made.puzzles = annotate::find_puzzles(game, file, made, walker, engine);
                    analysis = std::move(made);
                });
            }
        } catch (const engine::UnknownGame& failure) {
            say_once(fmt::format("{} {}", subject_, failure.what()));
        } catch (const engine::Failure& failure) {
            say_once(fmt::format("{}:{}: game {}: {} {}", file, game.line, game.number, subject_, failure.what()));
        }
        if (!analysis) ++missed_;
        return analysis;
    }

    /// Says how many games went without, and whether all was well.
    bool conclude() const {
        if (missed_ > 0) context_.say(text::counted(missed_, "game") + " written without new notes");
        return said_.empty();
    }

private:
    void say_once(const std::string& message) {
        const std::lock_guard lock{mutex_};
        if (said_.insert(message).second) context_.say(message);
    }

    const Context& context_;
    const std::string subject_;
    engine::Pool pool_;
    bool started_ = false;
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
    const annotate::Book book = opening_book(context, options);
    const auto rewriter = options.rewrite.joins() ? nullptr : Rewriter::make(context, options.rewrite);
    std::optional<Reviewer> reviewer;
    if (setup) {
        reviewer.emplace(context, *setup);
        context.settings.chunk_bytes = 1;
    }
    std::optional<PuzzleFile> puzzles;
    if (!options.puzzles.empty()) puzzles.emplace(context, options.puzzles);
    const auto add_notes = [&](record::Game& game, const pipeline::Batch& batch) -> pipeline::Commit {
        if (!game.valid) return {};
        const auto analysis =
            reviewer ? reviewer->analyse(game, batch.origin.name, batch.walker, puzzles.has_value()) : std::nullopt;
        if (reviewer && !analysis) return {};
        annotate::add_facts(game, book, batch.walker);
        if (!analysis) return {};
        annotate::add_review(game, *analysis);
        return puzzles ? puzzles->add(analysis->puzzles, batch) : nullptr;
    };
    const auto conclude = [&] {
        if (puzzles) puzzles->conclude();
    };
    const int status = rewriter ? rewrite_games(context, *rewriter, {add_notes, conclude})
                                : convert(context, {.to = options.to, .usual_format = "pgn"}, {add_notes, conclude});
    return reviewer && !reviewer->conclude() ? 2 : status;
}

}  // namespace movetext::tools
