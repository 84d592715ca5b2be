#include "tools/replay/replay.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

#include "io/file/names.hpp"
#include "render/raster/images.hpp"
#include "render/stepper.hpp"
#include "term/size.hpp"
#include "term/terminal.hpp"
#include "text/strings.hpp"
#include "tools/replay/display.hpp"
#include "tools/variants.hpp"

namespace movetext::tools {
namespace {

// These two are held in memory until the input ends.
constexpr std::size_t most_pictured_boards = 2'000;
constexpr std::size_t most_stepped_games = 10'000;

constexpr int usual_picture_size = 600;
constexpr int usual_frame_delay = 800;

BoardFormat board_format_of(std::string_view path) {
    for (const auto& [name, format] : board_format_names) {
        if (is_picture(format) && io::has_ending(io::without_compression(path), fmt::format(".{}", name)))
            return format;
    }
    return BoardFormat::text;
}

void check_combination(const ReplayOptions& options, const Context& context) {
    const std::pair<const char*, bool> kinds[] = {
        {"--interactive", options.interactive},
        {"--scoresheet", options.scoresheet},
        {"--legal", options.legal},
        {"--perft", options.perft.has_value()},
        {"--format fen", options.format == BoardFormat::fen},
        {"--format svg", options.format == BoardFormat::svg},
        {"--format png", options.format == BoardFormat::png},
        {"--format gif", options.format == BoardFormat::gif},
    };
    if (options.size && !is_picture(*options.format)) throw UsageError{"--size is for --format svg, png or gif"};
    if (options.bare && !is_picture(*options.format)) throw UsageError{"--bare is for --format svg, png or gif"};
    if (options.delay && options.format != BoardFormat::gif) throw UsageError{"--delay is for --format gif"};
    std::vector<std::string> asked;
    for (const auto& [name, given] : kinds) {
        if (given) asked.emplace_back(name);
    }
    if (asked.size() > 1) throw UsageError{text::list_in_words(asked, "and") + " cannot be used together"};
    if (options.fen.empty()) return;
    if (!context.settings.paths.empty())
        throw UsageError{"--fen takes the place of input files; give one or the other"};
    if (options.interactive || options.scoresheet) throw UsageError{asked[0] + " needs a game, and --fen has no moves"};
}

/// Without --variant, the FEN's own shape says which game it is of.
std::unique_ptr<games::Position> given_position(const Context& context, const std::string& fen) {
    const games::Variant* named = context.reading.variant;
    if (fen.empty() || fen == "start" || fen == "startpos") return (named ? *named : context.catalog.chess()).start();
    std::vector<const games::Variant*> candidates;
    named ? candidates.push_back(named) : context.catalog.infer({.fen = fen}, candidates);
    std::string fault;
    for (const games::Variant* variant : candidates) {
        auto position = variant->start();
        const games::SetUpOutcome outcome =
            position->set_up(fen, context.reading.lenient ? games::Rigour::lenient : games::Rigour::strict);
        if (outcome) {
            for (const std::string& dropped : *outcome) context.say(dropped);
            return position;
        }
        if (fault.empty()) fault = outcome.error();
    }
    throw UsageError{"--fen cannot be used: {}", fault};
}

/// Writes text as it comes, and gathers boards for a picture.
class ReplayOutput {
public:
    ReplayOutput(const Context& context, const ReplayOptions& options, io::Output& output)
        : output_{output}, display_{options, {context.colors(output_.is_terminal()), options.ascii, options.flip}} {
        if (!output_.is_terminal()) return;
        if (options.format == BoardFormat::png || options.format == BoardFormat::gif)
            throw UsageError{"a terminal cannot show a PNG or GIF; name a file with -o"};
        display_.width = term::terminal_width(STDOUT_FILENO);
    }

    const ReplayDisplay& display() const { return display_; }

    void add(const Shown& shown) {
        if (!shown.text.empty()) {
            const bool first = std::exchange(untouched_, false);
            output_.write(std::string_view{shown.text}.substr(first && display_.draws_text() ? 1 : 0));
        }
        boards_.insert(boards_.end(), shown.boards.begin(), shown.boards.end());
        if (boards_.size() <= most_pictured_boards) return;
        throw UsageError{"one picture holds at most {} boards; choose games with --select", most_pictured_boards};
    }

    void close() {
        const ReplayOptions& options = display_.options;
        if (!is_picture(*options.format)) return;
        if (options.bare && boards_.size() > 1 && options.format != BoardFormat::gif) {
            for (render::Figure& board : boards_) board.caption = board.title;
        }
        if (options.format == BoardFormat::svg) return output_.write(render::svg_sheet(boards_, options.size));
        if (boards_.empty()) throw UsageError{"there is no board to draw"};
        const int size = options.size.value_or(usual_picture_size);
        const std::chrono::milliseconds delay{options.delay.value_or(usual_frame_delay)};
        output_.write(options.format == BoardFormat::png ? render::png_sheet(boards_, size)
                                                         : render::gif_animation(boards_, size, delay));
    }

private:
    io::Output& output_;
    ReplayDisplay display_;
    std::vector<render::Figure> boards_;
    bool untouched_ = true;
};

int show_position(const Context& context, const ReplayOptions& options, io::Output& output) {
    const auto position = given_position(context, options.fen);
    ReplayOutput out{context, options, output};
    Shown shown;
    out.display().add_scene({*position}, shown);
    out.add(shown);
    out.close();
    output.commit();
    return 0;
}

int show_games(Context& context, const ReplayOptions& options, io::Output& output) {
    ReplayOutput out{context, options, output};
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        Shown shown;
        for (const record::Game& game : batch.games) out.display().add_game(game, batch.walker, shown);
        return [&out, shown = std::move(shown)] { out.add(shown); };
    });
    out.close();
    return context.finish(tally);
}

void step_on_screen(const std::vector<record::Game>& games, const render::BoardStyle& style,
                    const ReplayOptions& options) {
    term::Terminal terminal;
    render::Stepper stepper{games, style, options.ply.value_or(0), options.notation};
    do {
        terminal.show(stepper.screen(terminal.width(), terminal.height()));
    } while (stepper.press(terminal.wait_for_key()));
}

int step_through(Context& context, const ReplayOptions& options) {
    if (!context.output_path.empty() || !term::is_terminal(STDOUT_FILENO))
        throw UsageError{"--interactive needs a terminal as its output"};
    std::vector<record::Game> games;
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&] {
            for (const record::Game& game : batch.games) games.emplace_back(game).detach();
            if (games.size() <= most_stepped_games) return;
            throw UsageError{"--interactive holds at most {} games; choose some with --select", most_stepped_games};
        };
    });
    const render::BoardStyle style{context.colors(true), options.ascii, options.flip};
    if (!games.empty()) step_on_screen(games, style, options);
    return context.finish(tally);
}

}  // namespace

int replay_games(Context& context, ReplayOptions options) {
    const bool format_settled = options.format || is_picture(board_format_of(context.output_path));
    if (!options.format) options.format = board_format_of(context.output_path);
    if (options.format == BoardFormat::gif) options.every = true;
    check_combination(options, context);
    if (!options.notation.empty()) check_notation(context.catalog, options.notation);
    io::Output& output = context.open_output(format_settled);
    if (!options.fen.empty() || (options.perft && context.settings.paths.empty()))
        return show_position(context, options, output);

    // What is shown of a game can be thousands of times the size of its text.
    context.settings.chunk_bytes = options.every || options.perft ? 1 : small_chunk_bytes;
    return options.interactive ? step_through(context, options) : show_games(context, options, output);
}

}  // namespace movetext::tools
