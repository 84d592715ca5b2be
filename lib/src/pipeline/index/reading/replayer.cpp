#include "pipeline/index/reading/replayer.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

#include "record/limits.hpp"

namespace movetext::pipeline::index {

void Replayer::play(const StoredLine& line, const Steps& steps, record::Game& game) {
    Unpacker in{line.record};
    std::vector<std::string_view> set_ups;
    if (line.has_fens) in(game.start_fen, set_ups);
    if (!game.has_board) return;
    games::Position& position = positions_.of(*game.variant);
    game.start_fen.empty() ? position.reset()
                           : require(position.set_up(game.start_fen, games::Rigour::lenient).has_value());

    game.nodes.clear();
    const Reach reach = line.has_fens ? Reach{line.reach.plies} : line.reach;
    const Numbers numbers = steps.line(in.rest());
    require(numbers.size() <= 2 * record::limits::line_plies);
    auto set_up = set_ups.begin();
    int plies = 0;
    int captures = 0;
    for (std::size_t at = 0; at < numbers.size() && reach.goes_past(plies, captures); ++at) {
        const Step next = steps[numbers[at]];
        if (steps.is_set_up(next)) {
            require(set_up != set_ups.end() && position.jump_to(*set_up));
            game.nodes.push_back(game.make_node(record::Node::Kind::set_up, *set_up++));
            continue;
        }
        const games::Played played = steps.play(next, position);
        game.nodes.emplace_back(text::Span{}, record::Node::Kind::move, played.code, played.made);
        captures += (played.made & games::sign::capture) != 0 ? 1 : 0;
        ++plies;
    }
}

void Replayer::play_together(const std::vector<StoredLine>& lines, const Steps& steps, const Segment& segment) {
    namespace screen = reader::screen;
    constexpr std::size_t least_lines = 32;
    queued_.assign(lines.size(), false);
    const screen::Kernels* const kernels = lines.size() >= least_lines ? screen::chosen_kernels() : nullptr;
    if (kernels == nullptr) return;
    if (!lanes_) lanes_ = std::make_unique<screen::LinePlayer>(*kernels);
    if (std::exchange(segment_, &segment) != &segment) cells_.assign(steps.steps.size(), 0);

    lanes_->clear();
    for (std::size_t line = 0; line < lines.size(); ++line) {
        const Numbers numbers = steps.line(lines[line].record);
        require(numbers.size() <= record::limits::line_plies + 1);
        const Reach reach = lines[line].reach;
        screen::Cell* const column = lanes_->open_line(numbers.size());
        const std::span known{cells_};
        std::size_t moves = 0;
        bool whole = true;
        for (int captures = 0; moves < numbers.size() && reach.goes_past(static_cast<int>(moves), captures); ++moves) {
            const std::uint64_t number = numbers[moves];
            require(number < known.size());
            if (known[number] == 0) [[unlikely]]
                whole &= (known[number] = cell_of(steps[number])) != 0;
            const screen::Cell move = column[moves * screen::lanes] = known[number];
            captures += (move & screen::cell::of(games::sign::capture)) != 0 ? 1 : 0;
        }
        lanes_->close_line(moves);
        queued_[line] = whole;
    }
    lanes_->play();
}

reader::screen::Cell Replayer::cell_of(Step move) {
    if (move >= step::is_word) return 0;
    if (const auto number = steps_met_.find(move)) return cells_met_[*number];
    std::array<char, 16> room{};
    cells_met_.push_back(lanes_->cell_of(step::word_of(move, true, room)));
    return cells_met_[steps_met_.add(move)];
}

bool Replayer::take(std::size_t line, record::Game& game) const {
    return queued_[line] && lanes_->take(line, game.nodes);
}

}  // namespace movetext::pipeline::index
