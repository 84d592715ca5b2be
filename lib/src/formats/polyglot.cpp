#include "formats/writers.hpp"

#include <algorithm>
#include <cstring>

#include "io/scratch/packing.hpp"
#include "syntax/results.hpp"
#include "text/strings.hpp"

namespace movetext::formats {
namespace {

struct BookEntry {
    std::uint64_t key = 0;
    std::uint32_t move = 0;
    std::uint32_t weight = 0;
};

// Entries with these for a move only count a game. So a game counts if it is passed on, and not if it is merely read.
constexpr std::uint32_t other_game = 1 << 16;
constexpr std::uint32_t game_with_variations = other_game + 1;

void append_entry(const BookEntry& entry, std::string& out) {
    out.append(reinterpret_cast<const char*>(&entry), sizeof entry);
}

/// Three bits each for the target's file and rank, the origin's, and the promotion. The king castles onto its rook.
std::uint32_t book_move(record::Walker& walker) {
    games::MoveDetails move = walker.position().last_details();
    if (move.castling) {
        const int usual_file = move.to % 8 == 6 ? 7 : 0;
        const bool shuffled = walker.position().shuffled_castling();
        move.to = move.to / 8 * 8 + (shuffled ? walker.spell(games::Notation::coordinates)[2] - 'a' : usual_file);
    }
    const std::size_t promotion = move.promotion == 0 ? 0 : std::string_view{" NBRQ"}.find(move.promotion);
    return static_cast<std::uint32_t>(move.to | move.from << 6 | static_cast<int>(promotion) << 12);
}

/// A game without a result counts as a draw, so that a repertoire makes a book too.
std::uint32_t book_weight(std::string_view result, games::Side mover) {
    const auto outcome = syntax::outcome_of(result);
    if (outcome != syntax::Outcome::first_wins && outcome != syntax::Outcome::second_wins) return 1;
    return (outcome == syntax::Outcome::first_wins) == (mover == games::Side::white) ? 2 : 0;
}

/// Sorts the entries, and adds up those of one move.
void merge_entries(std::vector<BookEntry>& entries) {
    const auto move_of = [](const BookEntry& entry) { return std::pair{entry.key, entry.move}; };
    std::ranges::sort(entries, {}, move_of);
    std::size_t kept = 0;
    for (const BookEntry& entry : entries) {
        if (kept > 0 && move_of(entries[kept - 1]) == move_of(entry)) {
            entries[kept - 1].weight += entry.weight;
        } else {
            entries[kept++] = entry;
        }
    }
    entries.resize(kept);
}

class PolyglotWriter final : public Writer {
public:
    PolyglotWriter(std::size_t depth, bool variations) : depth_{depth}, variations_{variations} {}

    /// What it appends is meant only for pass_on().
    void write(const record::Game& game, std::string_view /*file*/, record::Walker& walker, std::string& out) override {
        if (!game.has_board || !game.variant->orthodox) {
            append_entry({.move = other_game}, out);
            return;
        }
        if (game.has_variations() && !variations_) append_entry({.move = game_with_variations}, out);
        LineEntries main_line{*this, walker, out, game.result};
        walker.walk(game, main_line);
    }

    std::string_view pass_on(std::string_view written) override {
        for (; !written.empty(); written.remove_prefix(sizeof(BookEntry))) {
            BookEntry entry;
            std::memcpy(&entry, written.data(), sizeof entry);
            left_out_ += entry.move == other_game ? 1 : 0;
            with_variations_ += entry.move == game_with_variations ? 1 : 0;
            if (entry.move < other_game) entries_.push_back(entry);
        }
        if (entries_.size() > merge_at_) {
            merge_entries(entries_);
            merge_at_ = std::max(merge_at_, 2 * entries_.size());
        }
        return {};
    }

    std::string foot() const override {
        constexpr std::uint64_t heaviest = 0xFFFF;
        std::vector<BookEntry> entries = entries_;
        merge_entries(entries);
        std::ranges::stable_sort(entries, {}, [](const BookEntry& entry) {
            return std::pair{entry.key, ~entry.weight};
        });
        std::string book;
        const BookEntry* best = nullptr;  // of the position at hand
        for (const BookEntry& entry : entries) {
            if (best == nullptr || best->key != entry.key) best = &entry;
            const std::uint64_t scale = std::max<std::uint64_t>(best->weight, heaviest);
            io::pack(entry.key, book);
            io::pack(static_cast<std::uint16_t>(entry.move), book);
            io::pack(static_cast<std::uint16_t>((entry.weight * heaviest + scale - 1) / scale), book);
            io::pack(std::uint32_t{0}, book);
        }
        return book;
    }

    std::vector<std::string> remarks() const override {
        std::vector<std::string> all;
        if (left_out_ > 0)
            all.push_back(text::counted(left_out_, "game") +
                          " left out: a Polyglot book holds only chess and Chess960");
        if (with_variations_ > 0)
            all.push_back("the book has only main lines; the variations of " + text::counted(with_variations_, "game") +
                          " are left out without --variations");
        return all;
    }

private:
    /// Visits the moves of one line.
    struct LineEntries {
        const PolyglotWriter& writer;
        record::Walker& walker;
        std::string& out;
        std::string_view result;  ///< a variation has none
        std::size_t plies = 0;

        bool operator()(const record::Ply& ply) {
            const bool playable = (ply.signs() & (games::sign::pass | games::sign::illegal)) == 0;
            if (playable) {
                games::Position& position = walker.position();
                position.branch();
                const std::uint64_t key = position.book_key();
                position.rejoin();
                append_entry({key, book_move(walker), book_weight(result, ply.side)}, out);
            }
            for (const record::Node& open : ply.notes.variations()) {
                if (writer.variations_) walker.walk_variation(open, LineEntries{writer, walker, out, "*", plies});
            }
            return playable && ++plies < writer.depth_;
        }
    };

    std::size_t depth_;
    bool variations_;
    std::uint64_t left_out_ = 0;
    std::uint64_t with_variations_ = 0;
    std::vector<BookEntry> entries_;
    std::size_t merge_at_ = 1 << 20;
};

}  // namespace

std::unique_ptr<Writer> polyglot_writer(const WriteOptions& options) {
    constexpr std::size_t usual_depth = 30;
    return std::make_unique<PolyglotWriter>(options.depth.value_or(usual_depth), options.variations);
}

}  // namespace movetext::formats
