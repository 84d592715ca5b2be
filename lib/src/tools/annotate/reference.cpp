#include "tools/annotate/reference.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <memory>

#include "io/error.hpp"
#include "query/search/pattern.hpp"
#include "render/captions.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/index/use.hpp"
#include "tools/side_reading.hpp"
#include "tools/stats/game_facts.hpp"

namespace movetext::annotate {
namespace {

using tools::UsageError;

/// A novelty is looked for after positions up to this half-move.
constexpr std::size_t last_opening_ply = 60;

/// For more games, one reading of the archive is quicker than asking its index for each position.
constexpr std::size_t most_games_in_rounds = 500;

struct OpeningPosition {
    std::uint64_t key;
    std::size_t next_move;  ///< its place in the main line, from 1; 0 if no move follows
    std::string fen;
};

/// From the start to one half-move past the opening. It leaves the walker there.
std::vector<OpeningPosition> opening_positions(const record::Game& game, record::Walker& walker, bool with_fens) {
    const games::Position& position = walker.start(game);
    const auto here = [&] { return OpeningPosition{position.key(), 0, with_fens ? position.fen() : ""}; };
    std::vector<OpeningPosition> positions{here()};
    std::size_t moves = 0;
    walker.walk_on([&](const record::Ply& ply) {
        ++moves;
        if ((ply.signs() & games::sign::uncounted) != 0) return true;
        positions.back().next_move = moves;
        positions.push_back(here());
        return positions.size() <= last_opening_ply + 1 && ply.notes.set_ups().empty();
    });
    return positions;
}

query::PackedCopy packed_copy(const record::Game& game, record::Walker& walker) {
    return query::PackedCopy::of(game, walker, {.loose = true, .forgives_errors = true});
}

query::Copy unpacked(const query::PackedCopy& packed) {
    std::string_view facts = packed.facts;
    return query::Copy::unpack(packed.key, facts);
}

bool are_copies(const query::PackedCopy& one, const query::PackedCopy& other) {
    return unpacked(one).repeats(unpacked(other), true) || unpacked(other).repeats(unpacked(one), true);
}

/// Makes standard input a file, which can be read twice, and gives the offset at which it begins.
off_t keep_standard_input() {
    if (io::state_of(STDIN_FILENO)) return lseek(STDIN_FILENO, 0, SEEK_CUR);
    const auto close = [](std::FILE* file) { std::fclose(file); };
    const std::unique_ptr<std::FILE, decltype(close)> copy{std::tmpfile(), close};
    std::vector<char> block(1 << 16);
    bool whole = copy != nullptr;
    for (ssize_t size = 0; whole && (size = read(STDIN_FILENO, block.data(), block.size())) != 0;)
        whole = size > 0 && std::fwrite(block.data(), static_cast<std::size_t>(size), 1, copy.get()) == 1;
    if (!whole || std::fflush(copy.get()) != 0 || dup2(fileno(copy.get()), STDIN_FILENO) < 0)
        throw io::Error{"standard input cannot be kept in a temporary file: " + io::system_failure()};
    return lseek(STDIN_FILENO, 0, SEEK_SET);
}

bool is_indexed(tools::Context& context, const std::vector<std::string>& paths) {
    tools::SideReading archive{context, "--reference", paths};
    tools::Context& trial = archive.context();
    trial.quiet = true;
    tools::use_indexes(trial, {});
    return trial.settings.indexes.size() == trial.outputs.inputs().inputs.size();
}

std::string precedent_caption(const record::Game& game) {
    std::vector<std::string> parts{render::players_caption(game, true), render::event_caption(game), game.result};
    std::erase_if(parts, [](const std::string& part) { return part.empty() || part == "*"; });
    return text::join(parts, ", ");
}

}  // namespace

void Precedents::add(const Precedents& others) {
    const auto rank = [](const Precedent& one) { return std::tuple{!one.move.empty(), one.strength, ~one.order}; };
    if (others.games > 0 && (games == 0 || rank(others.best) > rank(best))) best = others.best;
    games += others.games;
    for (const auto& [move, choice] : others.moves) {
        Choice& sum = moves[move];
        sum = {sum.games + choice.games, sum.finished + choice.finished, sum.half_points + choice.half_points};
    }
}

/// What one batch of the archive adds.
class Reference::BatchFinds {
public:
    BatchFinds(Reference& reference, const pipeline::Batch& batch) : reference_{reference} {
        for (const record::Game& game : batch.games) {
            const auto book = game.has_board ? reference.books_.find(game.variant) : reference.books_.end();
            if (book != reference.books_.end()) look_at(game, book->second, batch.walker);
        }
    }

    void commit(std::uint64_t first_order) {
        for (auto& [known, found] : others_) {
            found.best.order += first_order;
            known->others.add(found);
        }
        for (auto& [copy, visits] : copies_) {
            for (auto& [known, found] : visits) {
                found.best.order += first_order;
                known->copies.emplace_back(reference_.copies_.size(), std::move(found));
            }
            reference_.copies_.push_back(std::move(copy));
        }
    }

private:
    using Finds = std::unordered_map<Known*, Precedents>;
    struct Visit {
        Known* known;
        games::Side turn;
        std::string move;
    };

    void look_at(const record::Game& game, Book& book, record::Walker& walker) {
        const bool may_be_copy = follow(game, book, walker);
        Finds* finds = &others_;
        if (may_be_copy) {
            query::PackedCopy copy = packed_copy(game, walker);
            if (reference_.is_own_game(copy)) finds = &copies_.emplace_back(std::move(copy), Finds{}).second;
        }
        const stats::Winner winner = stats::winner_of(game.result, game.variant->first_mover);
        const int strength = stats::rating_of(game, games::Side::white).value_or(0) +
                             stats::rating_of(game, games::Side::black).value_or(0);
        for (const Visit& visit : visits_) {
            Precedents& found = (*finds)[visit.known];
            const bool is_best =
                std::pair{!visit.move.empty(), strength} > std::pair{!found.best.move.empty(), found.best.strength};
            if (found.games++ == 0 || is_best)
                found.best = {strength, game.number, precedent_caption(game), visit.move};
            if (visit.move.empty()) continue;
            Precedents::Choice& choice = found.moves[visit.move];
            ++choice.games;
            choice.finished += winner <= stats::Winner::draw ? 1 : 0;
            choice.half_points += winner == stats::as_winner(visit.turn) ? 2 : winner == stats::Winner::draw ? 1 : 0;
        }
    }

    /// Notes the game's first visit to each position of the book. True if it keeps to the book for so long that it may
    /// be a copy of one of our games.
    bool follow(const record::Game& game, Book& book, record::Walker& walker) {
        constexpr std::size_t telling_plies = 16;
        const games::Position& position = walker.start(game);
        const games::Notation notation = game.notation(reference_.notation_);
        visits_.clear();
        bool awaits_move = false;
        std::size_t in_book = 0;
        const auto look = [&] {
            const auto known = book.positions.find(position.key());
            if (known == book.positions.end()) return;
            ++in_book;
            if (known->second.stage != Known::Stage::asked) return;
            awaits_move = std::ranges::find(visits_, &known->second, &Visit::known) == visits_.end();
            if (awaits_move) visits_.push_back({&known->second, position.turn(), ""});
        };
        look();
        walker.walk_on([&](const record::Ply& ply) {
            if ((ply.signs() & games::sign::uncounted) != 0) return true;
            if (std::exchange(awaits_move, false)) visits_.back().move = walker.spell(ply, notation);
            look();
            awaits_move &= ply.notes.set_ups().empty();
            return (ply.signs() & games::sign::capture) == 0 || !game.variant->men_only_leave ||
                   query::count_men(position) >= book.fewest_men;
        });
        return in_book > std::min(game.plies, telling_plies);
    }

    Reference& reference_;
    std::vector<Visit> visits_;
    Finds others_;
    std::vector<std::pair<query::PackedCopy, Finds>> copies_;
};

Reference::Reference(tools::Context& context, const std::vector<std::string>& paths, std::string notation)
    : notation_{std::move(notation)} {
    if (std::ranges::count(paths, "-") > 0) throw UsageError{"--reference needs files, not standard input"};
    gather_positions(context);
    consult(context, paths);
}

void Reference::gather_positions(tools::Context& context) {
    const std::vector<std::string>& paths = context.settings.paths;
    const off_t start = paths.empty() || std::ranges::count(paths, "-") > 0 ? keep_standard_input() : -1;
    tools::SideReading inputs{context, "--reference", paths};
    for (const io::Input& input : inputs.context().outputs.inputs().inputs) {
        if (input.state || !input.error.empty()) continue;
        throw UsageError{"--reference reads the games twice, so " + text::printable(input.name()) +
                         " must be a file, or come as standard input"};
    }
    inputs.context().settings.selection = context.settings.selection;
    inputs.context().settings.shard = context.settings.shard;
    inputs.context().where = context.where;
    inputs.run([this](pipeline::Batch& batch) -> pipeline::Commit {
        return [this, &batch] {
            record::Walker walker;
            for (const record::Game& game : batch.games) {
                if (!game.valid) continue;
                Book& book = books_[game.variant];
                // In other games, not every position that can arise can be set up, as a search must.
                suits_rounds_ &= game.variant->orthodox && lines_.size() < most_games_in_rounds;
                if (suits_rounds_) lines_.emplace_back();
                for (OpeningPosition& one : opening_positions(game, walker, suits_rounds_)) {
                    Known& known = book.positions[one.key];
                    known.fen = std::move(one.fen);
                    if (suits_rounds_) lines_.back().push_back(&known);
                }
                book.fewest_men = std::min(book.fewest_men, query::count_men(walker.position()));
                const query::PackedCopy copy = packed_copy(game, walker);
                own_games_.emplace(unpacked(copy).stem(), copy);
            }
        };
    });
    if (start >= 0) lseek(STDIN_FILENO, start, SEEK_SET);
}

void Reference::read_archive(tools::Context& context, const std::vector<std::string>& paths, query::Search* search) {
    tools::SideReading archive{context, "--reference", paths};
    tools::use_indexes(archive.context(), {.search = search, .detail = pipeline::index::Detail::moves});
    std::uint64_t files = 0;
    const pipeline::Tally tally = archive.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&, finds = std::make_shared<BatchFinds>(*this, batch)] {
            constexpr int bits_of_number = 40;
            files += batch.first ? 1 : 0;
            finds->commit(files << bits_of_number);
        };
    });
    if (tally.total.plies == 0) throw UsageError{"--reference: it holds no game with moves"};
}

void Reference::ask_in_rounds(tools::Context& context, const std::vector<std::string>& paths) {
    using enum Known::Stage;
    for (const auto& line : lines_) {
        for (Known* known : line) known->stage = waiting;
    }
    // Late positions come first. They are rare, and a game that has a precedent there needs none of its common ones.
    constexpr std::array<std::size_t, 7> first_plies{16, 11, 8, 6, 4, 2, 0};
    for (const std::size_t first_ply : first_plies) {
        std::vector<Known*> round;
        query::SearchOptions wanted;
        for (const auto& line : lines_) {
            for (std::size_t ply = line.size(); ply-- > first_ply && line[ply]->others.games == 0;) {
                if (line[ply]->stage != waiting) continue;
                round.emplace_back(line[ply])->stage = asked;
                wanted.positions.push_back(line[ply]->fen);
            }
        }
        if (round.empty()) continue;
        query::Search search{context.catalog, {}, std::move(wanted)};
        read_archive(context, paths, &search);
        for (Known* known : round) known->stage = settled;
    }
}

void Reference::consult(tools::Context& context, const std::vector<std::string>& paths) {
    const bool in_rounds = suits_rounds_ && !lines_.empty() && !context.reading.lenient && is_indexed(context, paths);
    in_rounds ? ask_in_rounds(context, paths) : read_archive(context, paths, nullptr);
    bool knows_any = books_.empty();
    for (const auto& [variant, book] : books_) {
        const bool knows = std::ranges::any_of(book.positions, [](const auto& entry) {
            return entry.second.others.games > 0 || !entry.second.copies.empty();
        });
        if (!knows) context.say(fmt::format("the reference has no position of the games of {}", variant->name));
        knows_any |= knows;
    }
    if (!knows_any) throw UsageError{"--reference: it cannot be used for these games"};
}

bool Reference::is_own_game(const query::PackedCopy& game) const {
    const auto [first, last] = own_games_.equal_range(unpacked(game).stem());
    return std::any_of(first, last, [&](const auto& own) { return are_copies(own.second, game); });
}

std::optional<Novelty> Reference::novelty_of(const record::Game& game, record::Walker& walker) const {
    const auto book = books_.find(game.variant);
    if (book == books_.end()) return std::nullopt;
    const query::PackedCopy own = packed_copy(game, walker);
    std::vector<OpeningPosition> positions = opening_positions(game, walker, false);
    std::ranges::reverse(positions);
    for (const OpeningPosition& position : positions) {
        const auto known = book->second.positions.find(position.key);
        if (known == book->second.positions.end()) continue;
        Precedents before = known->second.others;
        for (const auto& [copy, found] : known->second.copies) {
            if (!are_copies(copies_[copy], own)) before.add(found);
        }
        if (before.games == 0) continue;
        if (position.next_move == 0) break;
        return Novelty{position.next_move, std::move(before)};
    }
    return std::nullopt;
}

}  // namespace movetext::annotate
