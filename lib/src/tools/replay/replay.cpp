#include "tools/replay/replay.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "io/file/names.hpp"
#include "render/captions.hpp"
#include "render/game_card.hpp"
#include "render/raster/images.hpp"
#include "render/score_sheet.hpp"
#include "render/stepper.hpp"
#include "term/size.hpp"
#include "term/terminal.hpp"
#include "text/strings.hpp"
#include "tools/replay/figures.hpp"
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
    };
    if (options.size && !is_picture(*options.format)) throw UsageError{"--size is for --format svg, png or gif"};
    if (options.bare && !is_picture(*options.format)) throw UsageError{"--bare is for --format svg, png or gif"};
    if (options.delay && options.format != BoardFormat::gif) throw UsageError{"--delay is for --format gif"};
    std::vector<std::string> asked;
    for (const auto& [name, given] : kinds) {
        if (given) asked.emplace_back(name);
    }
    for (const auto& [name, format] : board_format_names) {
        if (format == options.format && format != BoardFormat::text) asked.push_back(fmt::format("--format {}", name));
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

/// What is to be shown of some games: text, or boards for the one picture.
struct Shown {
    std::string text;
    std::vector<render::Figure> boards;
};

std::string paragraph(const std::vector<std::string>& lines) {
    return '\n' + text::join(lines, "\n") + '\n';
}

std::string sorted_legal_moves(const games::Position& position, const std::string& notation) {
    std::vector<std::string> moves =
        position.legal_moves(position.variant().notation(notation).value_or(games::Notation::standard));
    std::sort(moves.begin(), moves.end());
    return text::join(moves, " ");
}

/// Turns games and positions into what the options ask for. It writes text as it comes, and gathers boards for a
/// picture.
class Display {
public:
    Display(const Context& context, const ReplayOptions& options, io::Output& output)
        : options_{options},
          output_{output},
          style_{context.colors(output.is_terminal()), options.ascii, options.flip} {
        if (!output_.is_terminal()) return;
        if (options.format == BoardFormat::png || options.format == BoardFormat::gif)
            throw UsageError{"a terminal cannot show a PNG or GIF; name a file with -o"};
        width_ = term::terminal_size(STDOUT_FILENO).width;
    }

    void add_game(const record::Game& game, record::Walker& walker, Shown& shown) const {
        if (!game.has_board) {
            // Where each game gives a line, an empty one keeps the lines in step with the games.
            if (!draws_text() && !is_picture(*options_.format)) shown.text += '\n';
            return;
        }
        std::vector<render::ShownMove> moves;
        walker.walk(game, [&](const record::Ply& ply) {
            moves.push_back(render::shown_move(ply, walker, game.notation(options_.notation)));
        });
        const std::size_t last = std::min(options_.ply.value_or(moves.size()), moves.size());
        if (options_.scoresheet) shown.text += paragraph(render::score_sheet(game, {moves.data(), last}, style_));
        const games::Position& position = walker.start(game);
        games::LostPieces lost;
        const std::size_t earlier_boards = shown.boards.size();
        Clocks clocks;
        for (std::size_t ply = 0; ply <= last; ++ply) {
            const render::ShownMove* move = ply == 0 ? nullptr : &moves[ply - 1];
            if (move != nullptr) walker.play(*move);
            walker.settle();
            const render::Scene scene{position, &game, move, ply == moves.size(), &lost};
            if (is_picture(*options_.format)) follow_clocks(scene, clocks);
            if (options_.every || ply == last) add_scene(scene, shown, clocks);
        }
        const auto boards = std::span{shown.boards}.subspan(earlier_boards);
        const bool has_hands =
            std::ranges::any_of(boards, [](const auto& board) { return !board.diagram.hands.empty(); });
        for (render::Figure& board : boards) board.style.empty_hands = has_hands;
    }

    void add_scene(const render::Scene& scene, Shown& shown, const Clocks& clocks = {}) const {
        if (options_.perft) {
            shown.text += std::to_string(scene.position.perft(*options_.perft)) + '\n';
        } else if (options_.legal) {
            shown.text += sorted_legal_moves(scene.position, options_.notation) + '\n';
        } else if (options_.format == BoardFormat::fen) {
            shown.text += scene.position.fen() + '\n';
        } else if (is_picture(*options_.format)) {
            shown.boards.push_back(scene_figure(scene, clocks, options_));
        } else {
            shown.text += paragraph(render::game_card(scene, style_, width_));
        }
    }

    void write(const Shown& shown) {
        if (!shown.text.empty()) {
            const bool first = std::exchange(untouched_, false);
            output_.write(std::string_view{shown.text}.substr(first && draws_text() ? 1 : 0));
        }
        boards_.insert(boards_.end(), shown.boards.begin(), shown.boards.end());
        if (boards_.size() <= most_pictured_boards) return;
        throw UsageError{"one picture holds at most {} boards; choose games with --select", most_pictured_boards};
    }

    void close() {
        if (!is_picture(*options_.format)) return;
        if (options_.bare && boards_.size() > 1 && options_.format != BoardFormat::gif) {
            for (render::Figure& board : boards_) board.caption = board.title;
        }
        if (options_.format == BoardFormat::svg) return output_.write(render::svg_sheet(boards_, options_.size));
        if (boards_.empty()) throw UsageError{"there is no board to draw"};
        const int size = options_.size.value_or(usual_picture_size);
        const std::chrono::milliseconds delay{options_.delay.value_or(usual_frame_delay)};
        output_.write(options_.format == BoardFormat::png ? render::png_sheet(boards_, size)
                                                          : render::gif_animation(boards_, size, delay));
    }

private:
    /// Boards in text each open with a blank line, which the very first must lose.
    bool draws_text() const { return options_.format == BoardFormat::text && !options_.legal && !options_.perft; }

    const ReplayOptions& options_;
    io::Output& output_;
    render::BoardStyle style_;
    std::optional<std::size_t> width_;  ///< of the terminal, if the output is one
    std::vector<render::Figure> boards_;
    bool untouched_ = true;
};

int show_position(const Context& context, const ReplayOptions& options, io::Output& output) {
    const auto position = given_position(context, options.fen);
    Display display{context, options, output};
    Shown shown;
    display.add_scene({*position}, shown);
    display.write(shown);
    display.close();
    output.commit();
    return 0;
}

int show_games(Context& context, const ReplayOptions& options, io::Output& output) {
    Display display{context, options, output};
    const pipeline::Tally tally = context.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        Shown shown;
        for (const record::Game& game : batch.games) display.add_game(game, batch.walker, shown);
        return [&display, shown = std::move(shown)] { display.write(shown); };
    });
    display.close();
    return context.finish(tally);
}

void step_on_screen(const std::vector<record::Game>& games, const render::BoardStyle& style,
                    const ReplayOptions& options) {
    term::Terminal terminal;
    render::Stepper stepper{games, style, options.ply.value_or(0), options.notation};
    do {
        terminal.show(stepper.screen(terminal.size().width, terminal.size().height));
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
