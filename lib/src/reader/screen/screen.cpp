#include "reader/screen/screen.hpp"

#include <algorithm>

#include "reader/screen/grid.hpp"

#include "record/invariants.hpp"

namespace movetext::reader {
namespace {

constexpr int too_much_doubt = 256;
constexpr int most_doubt = 1024;
// Each game that is not tried takes one off, so that one game in seventeen is tried even if all of them fail.
constexpr int doubt_of_failure = 16;
constexpr int relief_of_success = 24;

}  // namespace

Screen::Screen(GameReader& reader) : Screen{reader, screen::chosen_kernels()} {}

Screen::Screen(GameReader& reader, const screen::Kernels* kernels, Patience patience)
    : reader_{reader}, kernels_{kernels}, patience_{patience} {}

Screen::~Screen() = default;

std::string_view Screen::instruction_set() {
    const screen::Kernels* kernels = screen::chosen_kernels();
    return kernels != nullptr ? kernels->name : "off";
}

void Screen::read(std::string_view text, record::Game& game) {
    const std::size_t index = games_++;
    const games::Variant* const given = game.variant;
    if (!reader_.open(text, game)) return;
    const games::Variant* const variant = reader_.plain_chess();
    if (kernels_ == nullptr || variant == nullptr) return reader_.replay();
    if (doubt_ >= too_much_doubt && patience_ == Patience::limited) {
        --doubt_;
        return reader_.replay();
    }
    if (!grid_) grid_ = std::make_unique<screen::Grid>(*kernels_, reader_.options());
    const std::optional<Replay> run = grid_->read_words(text, game.tags.back().span.end, *variant, reader_.start_fen());
    if (run && reader_.accept(*run)) {
        grid_->queue();
        waiting_.push_back({index, text, given});
    } else {
        doubt_ = std::min(doubt_ + doubt_of_failure, most_doubt);
        reader_.replay();
    }
}

void Screen::finish(std::span<record::Game> games) {
    if (!waiting_.empty()) grid_->play();
    for (std::size_t queued = 0; queued < waiting_.size(); ++queued) {
        record::Game& game = games.last(games_)[waiting_[queued].index];
        if (grid_->complete(queued, game)) {
            if (reader_.options().nodes && game.codes.empty()) record::check_invariants(game);
            ++accepted_;
            doubt_ = std::max(0, doubt_ - relief_of_success);
            continue;
        }
        doubt_ = std::min(doubt_ + doubt_of_failure, most_doubt);
        const record::Provenance provenance = game;
        game.clear();
        static_cast<record::Provenance&>(game) = provenance;
        game.variant = waiting_[queued].variant;
        reader_.read(waiting_[queued].text, game);
    }
    if (grid_) grid_->clear();
    waiting_.clear();
    games_ = 0;
}

}  // namespace movetext::reader
