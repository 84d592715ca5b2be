#include "tools/repair/moves/search.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <map>

#include "tools/repair/moves/guesses.hpp"
#include "tools/repair/moves/oversights.hpp"

// A beam search. Each round adds one slip to each of the best unfinished readings: at the move where it is stuck
// or at any earlier one, so long as that gets it further.
namespace movetext::repair {
namespace {

constexpr std::size_t most_slips = 12;
constexpr std::size_t beam_width = 16;
/// A reading this far behind the best is too unlikely to matter.
constexpr Bits horizon = 9;
/// That the fault is of no kind that we know. It becomes less likely with each later move that a reading can play.
constexpr Bits unknown_fault_cost = 20;
constexpr Bits move_credit = 1;
constexpr Bits unreadable_word_cost = 11;
/// Players do overlook things, and then often for several moves, so this evidence has a ceiling.
constexpr Bits oversight_cost = 3.5;
constexpr Bits most_oversight_cost = 7;

struct Attempt {
    std::vector<Slip> slips;
    std::size_t reach = 0;
    Bits cost = 0;

    Bits promise() const { return cost - move_credit * static_cast<Bits>(reach); }
};

class Search {
public:
    Search(const Sheet& sheet, const Line& line, games::Position& position, const Spelling& spelling,
           const Finish& finish, Budget& budget)
        : line_{line},
          position_{position},
          spelling_{spelling},
          budget_{budget},
          walk_{sheet, line, position, finish, budget} {}

    std::vector<Reading> run() {
        Progress written = walk_.start();
        walk_.run(written, {}, std::numeric_limits<Bits>::max());
        unknown_cost_ = written.cost + cost_of_unknown_fault(written.at);
        bound_ = unknown_cost_ + horizon / 2;

        std::vector<Attempt> beam{{.reach = written.at, .cost = written.cost}};
        for (std::size_t round = 0; round < most_slips && !beam.empty(); ++round) {
            for (const Attempt& attempt : beam) extend(attempt);
            beam = take_best_unfinished();
        }
        std::vector<Reading> readings = weigh_finished();
        position_.rewind(walk_.start().step);
        return readings;
    }

private:
    Bits cost_of_unknown_fault(std::size_t refused) const {
        Bits cost = unknown_fault_cost;
        for (std::size_t at = refused + 1; at < line_.size(); ++at) {
            cost += line_[at].set_up || position_.is_move(line_[at].word) ? move_credit : unreadable_word_cost;
        }
        return cost;
    }

    /// Works backward, since most slips lie near the refusal, and finding one tightens the bound.
    void extend(const Attempt& attempt) {
        std::vector<Progress> stops{walk_.start()};
        position_.rewind(stops.back().step);
        for (Progress next = stops.back(); next.at < attempt.reach && walk_.advance(next, attempt.slips);) {
            stops.push_back(next);
        }
        Bits later_slips = 0;
        for (auto stop = stops.rbegin(); stop != stops.rend() && !budget_.exhausted(); ++stop) {
            const auto own = std::find_if(attempt.slips.begin(), attempt.slips.end(),
                                          [&](const Slip& slip) { return slip.at == stop->at; });
            if (own != attempt.slips.end()) {
                later_slips += own->cost;
            } else if (stop->cost + later_slips + least_slip_cost <= bound_) {
                try_slips(attempt, *stop, later_slips);
            }
        }
    }

    void try_slips(const Attempt& attempt, const Progress& stop, Bits later_slips) {
        position_.rewind(stop.step);
        std::vector<Slip> guesses = guess_slips(line_, stop.at, position_, spelling_, walk_.number_jump(stop));
        budget_.spend(guesses.size());
        std::vector<Slip> slips = attempt.slips;
        slips.emplace_back();
        for (Slip& guess : guesses) {
            if (stop.cost + later_slips + guess.cost > bound_) continue;
            slips.back() = std::move(guess);
            Progress progress = stop;
            walk_.run(progress, slips, bound_);
            if (progress.at > attempt.reach && progress.cost <= bound_) keep({slips, progress.at, progress.cost});
        }
    }

    void keep(Attempt attempt) {
        std::sort(attempt.slips.begin(), attempt.slips.end(), [](const Slip& a, const Slip& b) { return a.at < b.at; });
        if (attempt.reach < line_.size()) return unfinished_.push_back(std::move(attempt));
        if (is_among(attempt, finished_)) return;
        bound_ = std::min(bound_, attempt.cost + horizon);
        finished_.push_back(std::move(attempt));
    }

    static bool is_among(const Attempt& attempt, const std::vector<Attempt>& others) {
        return std::any_of(others.begin(), others.end(), [&](const Attempt& other) {
            return other.reach == attempt.reach && other.slips == attempt.slips;
        });
    }

    std::vector<Attempt> take_best_unfinished() {
        std::stable_sort(unfinished_.begin(), unfinished_.end(),
                         [](const Attempt& a, const Attempt& b) { return a.promise() < b.promise(); });
        std::vector<Attempt> beam;
        for (Attempt& attempt : unfinished_) {
            if (beam.size() == beam_width) break;
            if (attempt.cost + least_slip_cost <= bound_ && !is_among(attempt, beam))
                beam.push_back(std::move(attempt));
        }
        unfinished_.clear();
        return beam;
    }

    /// The costs count from the best reading's, since faults that all readings share say nothing against any.
    std::vector<Walk::Review> review_finished() {
        std::vector<Walk::Review> reviews;
        std::vector<int> oversights;
        Oversights judge{budget_};
        for (const Attempt& attempt : finished_) {
            if (budget_.exhausted()) return {};
            reviews.push_back(walk_.review(attempt.slips));
            oversights.push_back(finished_.size() > 1 ? judge.count(position_, walk_.start().step) : 0);
        }
        if (reviews.empty()) return {};
        std::size_t best = 0;
        for (std::size_t i = 0; i < reviews.size(); ++i) {
            reviews[i].cost +=
                std::clamp(oversight_cost * (oversights[i] - oversights[0]), -most_oversight_cost, most_oversight_cost);
            if (finished_[i].cost + reviews[i].cost < finished_[best].cost + reviews[best].cost) best = i;
        }
        const Bits shared = reviews[best].cost;
        for (Walk::Review& review : reviews) review.cost -= shared;
        return reviews;
    }

    /// Different slips may lead to one game, whose chance is then their sum.
    std::vector<Reading> weigh_finished() {
        std::erase_if(finished_, [&](const Attempt& attempt) { return attempt.cost > bound_; });
        std::stable_sort(finished_.begin(), finished_.end(),
                         [](const Attempt& a, const Attempt& b) { return a.cost < b.cost; });
        const std::vector<Walk::Review> reviews = review_finished();

        std::vector<Reading> readings;
        std::map<std::uint64_t, std::size_t> places;
        double total = std::exp2(bound_ - unknown_cost_);
        for (std::size_t i = 0; i < reviews.size(); ++i) {
            const double weight = std::exp2(bound_ - finished_[i].cost - reviews[i].cost);
            const auto [place, added] = places.try_emplace(reviews[i].game_key, readings.size());
            if (added) readings.push_back({std::move(finished_[i].slips)});
            readings[place->second].chance += weight;
            total += weight;
        }
        for (Reading& reading : readings) reading.chance /= total;
        std::stable_sort(readings.begin(), readings.end(),
                         [](const Reading& a, const Reading& b) { return a.chance > b.chance; });
        return readings;
    }

    const Line& line_;
    games::Position& position_;
    const Spelling& spelling_;
    Budget& budget_;
    Walk walk_;
    Bits unknown_cost_ = 0;
    Bits bound_ = 0;
    std::vector<Attempt> unfinished_;
    std::vector<Attempt> finished_;
};

}  // namespace

std::vector<Reading> find_readings(const Sheet& sheet, const Line& line, games::Position& position,
                                   const Spelling& spelling, const Finish& finish, Budget& budget) {
    return Search{sheet, line, position, spelling, finish, budget}.run();
}

}  // namespace movetext::repair
