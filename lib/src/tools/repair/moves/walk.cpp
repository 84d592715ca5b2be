#include "tools/repair/moves/walk.hpp"

#include <algorithm>

#include "games/board/key.hpp"
#include "reader/checks/results.hpp"
#include "text/unicode.hpp"

namespace movetext::repair {
namespace {

namespace sign = games::sign;

constexpr Bits false_sign_cost = 8;
constexpr Bits missing_sign_cost = 7;  // from a writer who uses that sign
constexpr Bits unshown_sign_cost = 1;  // from one who marks captures, and may not mark checks
constexpr Bits needless_origin_cost = 4;
constexpr Bits number_jump_cost = 10;
constexpr Bits renumbered_cost = 1;
constexpr Bits false_result_cost = 7;
constexpr Bits false_ply_count_cost = 3;
constexpr Bits broken_variation_cost = 8;

}  // namespace

Walk::Walk(const Sheet& sheet, const Line& line, games::Position& position, Finish finish, Budget& budget)
    : sheet_{sheet},
      line_{line},
      position_{position},
      finish_{std::move(finish)},
      budget_{budget},
      first_step_{position.steps()} {}

bool Walk::advance(Progress& progress, std::span<const Slip> slips) {
    budget_.spend(1);
    const auto slip = std::find_if(slips.begin(), slips.end(), [&](const Slip& one) { return one.at == progress.at; });
    if (!(slip == slips.end() ? take_entry(progress) : take_slip(progress, *slip))) return false;
    progress.step = position_.steps();
    if (progress.at == line_.size()) progress.cost += weigh_finish();
    return true;
}

void Walk::run(Progress& progress, std::span<const Slip> slips, Bits bound) {
    position_.rewind(progress.step);
    while (progress.at < line_.size() && progress.cost <= bound && advance(progress, slips)) {
    }
}

bool Walk::take_entry(Progress& progress) {
    const Entry& entry = line_[progress.at];
    weigh_number(progress);
    if (!play_entry(position_, entry)) return false;
    progress.cost += weigh_signs(entry.claimed, position_.signs_at(position_.steps()));
    if (entry.names_origin && has_needless_origin(entry)) progress.cost += needless_origin_cost;
    if (entry.set_up) progress.number_lead.reset();
    ++progress.at;
    return true;
}

bool Walk::take_slip(Progress& progress, const Slip& slip) {
    const Entry& entry = line_[progress.at];
    const bool number_fits = entry.number && number_jump(progress) == 0;
    const bool exchanged = slip.removed == slip.moves.size();
    if (exchanged) weigh_number(progress);
    for (const std::string& move : slip.moves) {
        if (!position_.play(move).legal()) return false;
    }
    progress.cost += slip.cost;
    if (!exchanged) progress.number_slack = static_cast<int>(slip.removed) - static_cast<int>(slip.moves.size());

    if (slip.removed == 0) {
        // The entry's number may be all that is left of the missing move.
        if (!number_fits) weigh_number(progress);
        if (!play_entry(position_, entry)) return false;
    }
    if (!slip.moves.empty()) {
        const games::Signs made = position_.signs_at(position_.steps());
        // The slip's own cost covers a capture sign, which is part of the word.
        const int excused = exchanged ? sign::capture : 0;
        progress.cost += weigh_signs(entry.claimed & ~excused, made & ~excused);
    }
    progress.at += std::max<std::size_t>(slip.removed, 1);
    return true;
}

int Walk::number_jump(const Progress& progress) const {
    const auto& number = line_[progress.at].number;
    if (!number || !position_.variant().checks_numbers) return 0;
    const int half_move = position_.half_move();
    const int usual_side = (half_move + progress.number_lead.value_or(0)) & 1;
    const int lead = 2 * (number->value - 1) + number->second_mover.value_or(usual_side != 0) - half_move;
    return progress.number_lead ? lead - *progress.number_lead : lead;
}

void Walk::weigh_number(Progress& progress) const {
    if (!line_[progress.at].number) return;
    const int jump = number_jump(progress);
    // A line's first number is taken at its word, except for whose move it is.
    const bool out_of_step = progress.number_lead ? jump != 0 : jump % 2 != 0;
    const bool explained = jump == progress.number_slack;
    if (out_of_step) progress.cost += explained ? renumbered_cost : number_jump_cost;
    progress.number_lead = progress.number_lead.value_or(0) + jump;
    // One mistyped number jumps away, and the next jumps back.
    if (jump != 0 || line_[progress.at].number->second_mover)
        progress.number_slack = out_of_step && !explained ? -jump : 0;
}

Bits Walk::weigh_signs(games::Signs claimed, games::Signs made) const {
    Bits cost = 0;
    for (const games::Signs one : {sign::capture, sign::check}) {
        if ((claimed & ~made & one) != 0) cost += false_sign_cost;
        if ((made & ~claimed & one) == 0 || sheet_.marked == 0) continue;
        cost += (sheet_.marked & one) != 0 ? missing_sign_cost : unshown_sign_cost;
    }
    if ((claimed & sign::mate) != 0 && !position_.ending()) cost += false_sign_cost;
    return cost;
}

Bits Walk::weigh_finish() const {
    Bits cost = finish_.plies && *finish_.plies != static_cast<int>(position_.steps()) ? false_ply_count_cost : 0;
    const auto ending = position_.ending();
    if (ending && ending->stops_play && reader::contradicts(finish_.result, *ending, position_.variant())) {
        cost += false_result_cost;
    }
    return cost;
}

bool Walk::has_needless_origin(const Entry& entry) const {
    return text::count_characters(without_check(entry.word)) > without_check(position_.last_move()).size();
}

Walk::Review Walk::review(std::span<const Slip> slips) {
    Review review;
    position_.rewind(first_step_);
    for (Progress progress = start(); progress.at < line_.size();) {
        const Entry& entry = line_[progress.at];
        if (!advance(progress, slips)) break;
        if (position_.steps() == first_step_) continue;
        for (const record::Line& nodes : entry.variations) {
            const Line variation = sheet_.entries_of(nodes);
            position_.branch();
            if (play_line(position_, variation) < variation.size()) review.cost += broken_variation_cost;
            position_.rejoin();
            budget_.spend(variation.size());
        }
    }
    for (std::size_t step = first_step_; step <= position_.steps(); ++step) {
        review.game_key = games::fold_key(review.game_key, position_.key_at(step));
    }
    return review;
}

}  // namespace movetext::repair
