#include "tools/annotate/reference.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <utility>

#include "io/error.hpp"
#include "io/scratch/spool.hpp"
#include "text/unicode.hpp"
#include "tools/annotate/index_inquiry.hpp"
#include "tools/index/use.hpp"
#include "tools/side_reading.hpp"

namespace movetext::annotate {
namespace {

using tools::UsageError;

/// For more games, one reading of the archive is quicker than asking its index for each position.
constexpr std::size_t most_inquiries = 3000;

/// Makes standard input a file, which can be read twice, and gives the offset at which it begins.
off_t keep_standard_input() {
    if (io::state_of(STDIN_FILENO)) return lseek(STDIN_FILENO, 0, SEEK_CUR);
    const io::Descriptor copy = io::scratch_file();
    std::vector<char> block(1 << 16);
    bool whole = true;
    for (ssize_t size = 0; whole && (size = read(STDIN_FILENO, block.data(), block.size())) != 0;)
        whole = size > 0 && copy.write_all({block.data(), static_cast<std::size_t>(size)});
    if (!whole || dup2(copy.number(), STDIN_FILENO) < 0)
        throw io::Error{"standard input cannot be kept in a temporary file: " + io::system_failure()};
    return lseek(STDIN_FILENO, 0, SEEK_SET);
}

/// Numbers of which two copies share one, if `sought` is set for just one of them: the stem, or the last position of
/// one copy among the positions of the other.
std::vector<std::uint64_t> marks_of(const Identity& game, bool sought) {
    std::vector<std::uint64_t> marks{std::hash<std::string_view>{}(game.stem())};
    for (const std::uint64_t key : game.late_keys) marks.push_back(sought ? ~key : key);
    if (!game.late_keys.empty()) marks.push_back(~marks.back());
    return marks;
}

/// The moves of precedents are gathered in the standard notation.
void respell(Novelty& novelty, const record::Game& game, record::Walker& walker, games::Notation notation) {
    games::Position& position = walker.start(game);
    if (novelty.move > 1)
        walker.walk_on(
            [&, moves = std::size_t{1}](const record::Ply& /*ply*/) mutable { return ++moves < novelty.move; });
    const auto spelled = [&](const std::string& word) {
        if (word.empty()) return word;
        const games::Played played = position.play(word);
        if (!played.legal() && (played.refusal != games::Refusal::illegal || !position.play_leniently(word).legal()))
            return word;
        std::string other = position.last_move(notation);
        position.undo();
        return other;
    };
    Precedents& before = novelty.before;
    before.best.move = spelled(before.best.move);
    for (const auto& [word, choice] : std::exchange(before.moves, {})) before.moves[spelled(word)] = choice;
}

}  // namespace

/// What one batch of the archive adds.
class Reference::BatchFinds {
public:
    BatchFinds(Reference& reference, const pipeline::Batch& batch) : reference_{reference} {
        for (const record::Game& game : batch.games) {
            const auto book = game.has_board ? reference.books_.find(game.variant) : reference.books_.end();
            if (book != reference.books_.end()) look_at(game, book->second, batch.walker);
        }
    }

    void commit(std::uint64_t file) {
        for (auto& [known, found] : others_) {
            found.best.order = Precedent::order_of(file, found.best.order);
            known->others.add(found);
        }
        for (auto& [copy, visits] : copies_) {
            for (auto& [known, found] : visits) {
                found.best.order = Precedent::order_of(file, found.best.order);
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
            Identity copy = Identity::of(game, walker);
            if (reference_.is_own_game(copy)) finds = &copies_.emplace_back(std::move(copy), Finds{}).second;
        }
        Precedent precedent = Precedent::of(game, 0, "");
        for (const Visit& visit : visits_) {
            Precedents& found = (*finds)[visit.known];
            found.count(visit.move, Precedents::Choice::of(game, visit.turn));
            precedent.move = visit.move;
            if (found.offer(precedent)) found.best.caption = Precedent::caption_of(game);
        }
    }

    /// Notes the game's first visit to each position of the book. True if it keeps to the book for so long, or ends
    /// there, or passes the end of an opening of ours, that it may be a copy of one of our games.
    bool follow(const record::Game& game, Book& book, record::Walker& walker) {
        constexpr std::size_t telling_plies = 16;
        const games::Position& position = walker.start(game);
        visits_.clear();
        bool awaits_move = false;
        bool ends_opening = false;
        bool is_in_book = false;
        std::size_t in_book = 0;
        const auto look = [&] {
            const auto known = book.positions.find(position.key());
            is_in_book = known != book.positions.end();
            if (!is_in_book) return;
            ++in_book;
            ends_opening |= known->second.ends_opening;
            awaits_move = std::ranges::find(visits_, &known->second, &Visit::known) == visits_.end();
            if (awaits_move) visits_.push_back({&known->second, position.turn(), ""});
        };
        look();
        walker.walk_on([&](const record::Ply& ply) {
            if (std::exchange(awaits_move, false)) visits_.back().move = walker.spell(ply);
            look();
            awaits_move &= ply.notes.set_ups().empty();
            return (ply.signs() & games::sign::capture) == 0 || book.horizon.may_follow(position);
        });
        return ends_opening || is_in_book || in_book > std::min(game.plies, telling_plies);
    }

    Reference& reference_;
    std::vector<Visit> visits_;
    Finds others_;
    std::vector<std::pair<Identity, Finds>> copies_;
};

Reference::Reference(tools::Context& context, const std::vector<std::string>& paths, std::string notation)
    : notation_{std::move(notation)} {
    if (std::ranges::count(paths, "-") > 0) throw UsageError{"--reference needs files, not standard input"};
    if (!ask_indexes(context, paths, gather_positions(context))) read_archive(context, paths);
    for (const auto& [variant, book] : books_) {
        if (!known_.contains(variant))
            context.say(fmt::format("the reference has no position of the games of {}", variant->name));
    }
    if (known_.empty() && !books_.empty()) throw UsageError{"--reference: it cannot be used for these games"};
}

std::vector<Inquiry> Reference::gather_positions(tools::Context& context) {
    const std::vector<std::string>& paths = context.settings.paths;
    const off_t start = paths.empty() || std::ranges::count(paths, "-") > 0 ? keep_standard_input() : -1;
    tools::SideReading inputs{context, "--reference"};
    for (const io::Input& input : inputs.context().outputs.inputs().inputs) {
        if (input.state || !input.error.empty()) continue;
        throw UsageError{"--reference reads the games twice, so " + text::printable(input.name()) +
                         " must be a file, or come as standard input"};
    }
    std::vector<Inquiry> inquiries;
    record::Walker walker;
    const auto add = [&](const record::Game& game) {
        const bool inquires = own_games_.size() < most_inquiries;
        std::vector<OpeningPosition> positions = opening_positions(game, walker, inquires);
        Book& book = books_[game.variant];
        for (const OpeningPosition& position : positions) book.positions.try_emplace(position.key);
        book.horizon.add(walker.position());
        const Identity& copy = own_games_.emplace_back(Identity::of(game, walker, positions));
        if (!copy.late_keys.empty()) book.positions[copy.late_keys.back()].ends_opening = true;
        for (const std::uint64_t mark : marks_of(copy, false)) own_places_.emplace(mark, own_games_.size() - 1);
        if (!inquires) return inquiries.clear();
        Inquiry& inquiry = inquiries.emplace_back(Inquiry{game.variant, copy, std::move(positions)});
        for (const OpeningPosition& position : inquiry.positions)
            inquiry.boards.push_back(position.target.board.value());
    };
    inputs.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&] {
            for (const record::Game& game : batch.games) {
                if (game.valid) add(game);
            }
        };
    });
    if (start >= 0) lseek(STDIN_FILENO, start, SEEK_SET);
    return inquiries;
}

bool Reference::ask_indexes(tools::Context& context, const std::vector<std::string>& paths,
                            std::vector<Inquiry> inquiries) {
    if (inquiries.empty()) return false;
    tools::SideReading archive{context, "--reference", paths};
    tools::Context& side = archive.context();
    side.quiet = true;  // read_archive() says why an index is passed over
    tools::use_indexes(side, {});
    side.quiet = context.quiet;
    const std::vector<io::Input>& files = side.outputs.inputs().inputs;
    if (!std::ranges::all_of(files, [&](const io::Input& file) { return side.settings.indexes.contains(file.path); }))
        return false;
    for (std::size_t file = 0; file < files.size(); ++file) {
        const pipeline::index::Lookup& lookup = *side.settings.indexes.at(files[file].path);
        try {
            if (!ask_index(lookup, file, inquiries)) return false;
        } catch (const io::Error& error) {
            lookup.on_damage(error.what());
            return trusts_indexes_ = false;
        }
    }
    // What is wrong with a reference that has no move of ours is left to read_archive() too.
    if (std::ranges::none_of(inquiries, [](const Inquiry& one) { return one.known > 0 || !one.before.moves.empty(); }))
        return false;
    for (Inquiry& inquiry : inquiries) {
        if (inquiry.before.games > 0 || inquiry.met_copy) known_.insert(inquiry.variant);
        if (inquiry.before.games == 0 || inquiry.is_settled()) continue;
        answers_[{inquiry.game.copy.key, inquiry.game.copy.facts}] = {inquiry.positions[inquiry.known].next_move,
                                                                      std::move(inquiry.before)};
    }
    return true;
}

void Reference::read_archive(tools::Context& context, const std::vector<std::string>& paths) {
    tools::SideReading archive{context, "--reference", paths};
    if (trusts_indexes_) tools::use_indexes(archive.context(), {.needs_text = query::PackedCopy::needs_text});
    std::uint64_t files = 0;
    const pipeline::Tally tally = archive.run([&](pipeline::Batch& batch) -> pipeline::Commit {
        return [&, finds = std::make_shared<BatchFinds>(*this, batch)] { finds->commit(files += batch.first ? 1 : 0); };
    });
    if (tally.total.plies == 0) throw UsageError{"--reference: it holds no game with moves"};
    for (const auto& [variant, book] : books_) {
        const auto is_known = [](const auto& entry) {
            return entry.second.others.games > 0 || !entry.second.copies.empty();
        };
        if (std::ranges::any_of(book.positions, is_known)) known_.insert(variant);
    }
}

bool Reference::is_own_game(const Identity& game) const {
    return std::ranges::any_of(marks_of(game, true), [&](std::uint64_t mark) {
        const auto [first, last] = own_places_.equal_range(mark);
        return std::any_of(first, last, [&](const auto& own) { return own_games_[own.second].is_copy_of(game); });
    });
}

std::optional<Novelty> Reference::novelty_of(const record::Game& game, record::Walker& walker) const {
    const auto book = books_.find(game.variant);
    if (book == books_.end() || !game.has_board) return std::nullopt;
    const std::vector<OpeningPosition> positions = opening_positions(game, walker, false);
    const Identity own = Identity::of(game, walker, positions);
    const auto answer = answers_.find({own.copy.key, own.copy.facts});
    std::optional<Novelty> novelty =
        answer != answers_.end() ? answer->second : novelty_in(book->second, own, positions);
    if (novelty && !notation_.empty()) respell(*novelty, game, walker, game.notation(notation_));
    return novelty;
}

std::optional<Novelty> Reference::novelty_in(const Book& book, const Identity& own,
                                             std::span<const OpeningPosition> positions) const {
    for (std::size_t ply = positions.size(); ply-- > 0;) {
        const OpeningPosition& position = positions[ply];
        const auto known = book.positions.find(position.key);
        if (known == book.positions.end()) continue;
        Precedents before = known->second.others;
        for (const auto& [copy, found] : known->second.copies) {
            if (!copies_[copy].is_copy_of(own)) before.add(found);
        }
        if (before.games == 0) continue;
        if (position.next_move == 0) break;
        return Novelty{position.next_move, std::move(before)};
    }
    return std::nullopt;
}

}  // namespace movetext::annotate
