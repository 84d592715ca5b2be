#include <fmt/core.h>

#include <algorithm>
#include <stdexcept>

#include "games/fairy/castling.hpp"
#include "games/fairy/fen.hpp"
#include "games/fairy/threats.hpp"
#include "games/fen_fields.hpp"
#include "games/wording.hpp"

namespace movetext::games::fairy {
namespace {

struct BadFen : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// Takes the first character and the digits that follow it.
std::string_view take_with_digits(std::string_view& rest) {
    const std::string_view taken = rest.substr(0, rest.find_first_not_of("0123456789", 1));
    rest.remove_prefix(taken.size());
    return taken;
}

class FenReader {
public:
    /// `start` is null while the start itself is being read.
    FenReader(const Rulebook& book, const State* start) : book_{book}, start_{start} {}

    tl::expected<SetUp<State>, std::string> read(std::string_view fen) {
        try {
            read_fields(text::words(fen));
            return SetUp<State>{state_, std::move(dropped_)};
        } catch (const BadFen& bad) {
            return tl::unexpected<std::string>{bad.what()};
        }
    }

private:
    void read_fields(std::vector<std::string_view> fields) {
        constexpr std::array<std::string_view, 6> defaults{"", "w", "-", "-", "0", "1"};
        if (fields.empty()) throw BadFen{"it is empty"};
        if (book_.check_counting) take_checks(fields);
        if (fields.size() > defaults.size()) throw BadFen{"it has too many fields"};
        while (fields.size() < defaults.size()) fields.push_back(defaults[fields.size()]);

        read_board(fields[0]);
        if (fields[1] != "w" && fields[1] != "b") throw BadFen{"the side to move must be w or b"};
        state_.turn = fields[1] == "w" ? Side::white : Side::black;
        find_kings();
        state_.shuffled = book_.chess960;
        if (fields[2] != "-" && book_.castling) {
            for (const char right : fields[2]) read_right(right);
        }
        if (fields[3] != "-") read_en_passant(fields[3]);
        const std::optional<int> clock = text::parse_count(fields[4]);
        const std::optional<int> number = text::parse_count(fields[5]);
        if (!clock || !number) throw BadFen{"the move counters must be numbers"};
        state_.quiet_plies = *clock;
        state_.half_move = half_move_at(*number, state_.turn);
    }

    void take_checks(std::vector<std::string_view>& fields) {
        state_.checks_needed = start_ != nullptr ? start_->checks_needed : BySide<std::uint8_t>{1, 1};
        const auto field = std::find_if(fields.begin() + 1, fields.end(),
                                        [](std::string_view word) { return word.find('+') != std::string_view::npos; });
        if (field == fields.end()) return;
        const auto checks = read_checks_field(*field, state_.checks_needed, 99);
        if (!checks) throw BadFen{"the checks must be counted as in 3+3 or +0+0"};
        state_.checks_needed = *checks;
        fields.erase(field);
    }

    Man known_man(char letter) const {
        if (!book_.has(letter)) throw BadFen{fmt::format("no piece of this game has the letter '{}'", letter)};
        return letter;
    }

    void read_board(std::string_view field) {
        if (const std::size_t open = field.find('['); open != std::string_view::npos && field.ends_with(']')) {
            read_hands(field.substr(open + 1, field.size() - open - 2));
            field = field.substr(0, open);
        }
        std::vector<std::string_view> rows = text::split(field, '/');
        if (book_.has_hands() && std::ssize(rows) == book_.ranks + 1) {
            read_hands(rows.back());
            rows.pop_back();
        }
        if (std::ssize(rows) != book_.ranks) {
            throw BadFen{fmt::format("it has {} ranks, but the board has {}", rows.size(), book_.ranks)};
        }
        for (int rank = 0; rank < book_.ranks; ++rank) read_rank(rows[book_.ranks - 1 - rank], rank);
    }

    void read_rank(std::string_view row, int rank) {
        int file = 0;
        while (!row.empty() && file < book_.files) {
            if (text::is_digit(row[0])) {
                file += text::parse_count(take_with_digits(row)).value_or(most_files + 1);
                continue;
            }
            const Square square = square_at(file++, rank);
            state_.put(square, known_man(row[0]));
            const bool promoted = row.substr(1).starts_with('~');
            if (promoted && book_.captures_to_hand) state_.promoted.add(square);
            row.remove_prefix(promoted ? 2 : 1);
        }
        if (!row.empty() || file != book_.files) {
            throw BadFen{fmt::format("rank {} does not have {} squares", rank + 1, book_.files)};
        }
    }

    void read_hands(std::string_view men) {
        if (men.empty() || men == "-") return;
        if (!book_.has_hands()) throw BadFen{"this game has no pieces in hand"};
        if (men.size() > square_count / 2) throw BadFen{"too many pieces are in hand"};
        for (const char man : men) {
            if (book_.piece(known_man(man)).type == type::king) throw BadFen{"a king cannot be in hand"};
            ++state_.hands[man_number(man)];
        }
    }

    void find_kings() {
        for (const Side side : {Side::white, Side::black}) {
            const char letter = book_.letters[type::king];
            const SquareSet kings = letter == 0 ? SquareSet{} : state_.squares_of(man_of(side, letter));
            const std::string_view name = colour_name(side);
            if (kings.size() > 1) throw BadFen{fmt::format("{} has more than one king", name)};
            if (!kings.empty()) state_.kings[index(side)] = kings.first();
            const bool blown_up = book_.blast_on_capture && side == state_.turn;
            if (kings.empty() && start_ != nullptr && start_->king(side) != nowhere && !blown_up) {
                throw BadFen{fmt::format("{} has no king", name)};
            }
        }
        const bool exploded = book_.blast_on_capture && state_.king(state_.turn) == nowhere;
        if (!exploded && is_in_check(book_, state_, ~state_.turn)) throw BadFen{"the side not to move is in check"};
        if (book_.flying_general && kings_face(state_)) throw BadFen{"the kings face each other"};
        state_.in_check = is_in_check(book_, state_, state_.turn);
    }

    Square rook_of_right(char right, Side side) const {
        const char letter = text::to_lower(right);
        if (letter == 'k') return outermost_rook(book_, state_, side, Wing::king);
        if (letter == 'q') return outermost_rook(book_, state_, side, Wing::queen);
        if (letter < 'a' || letter >= 'a' + book_.files) throw BadFen{fmt::format("'{}' is no castling right", right)};
        const Square square = square_at(letter - 'a', book_.own_rank(side, book_.castling_rank));
        return book_.piece(state_.board[square]).type == type::rook && state_.men_of(side).has(square) ? square
                                                                                                       : nowhere;
    }

    void read_right(char right) {
        const Side side = side_of(right);
        const Move move{.from = castler(book_, state_, side), .to = rook_of_right(right, side)};
        // A start whose castling does not fit is a mistake of the definition, and is reported as that.
        const bool fits = start_ == nullptr || castling_fits(book_, move.wing());
        if (move.from == nowhere || move.to == nowhere || rank_of(move.from) != rank_of(move.to) || !fits) {
            dropped_.push_back(fmt::format("the castling right '{}' has no king and rook to go with it", right));
            return;
        }
        state_.castling_rook(side, move.wing()) = move.to;
        const bool unusual = start_ != nullptr && (move.from != castler(book_, *start_, side) ||
                                                   move.to != start_->castling_rook(side, move.wing()));
        if (unusual || (text::to_lower(right) != 'k' && text::to_lower(right) != 'q')) state_.shuffled = true;
    }

    /// The squares passed, and the pawn's own unless it stands straight ahead of them.
    void read_en_passant(std::string_view field) {
        SquareSet named;
        for (std::string_view rest = field; !rest.empty();) {
            const Square square = parse_square(take_with_digits(rest)).value_or(nowhere);
            if (!book_.board().has(square)) throw BadFen{"the en passant field names no square of the board"};
            named.add(square);
        }
        const SquareSet passed = named - state_.occupied();
        const Offset ahead{0, state_.turn == Side::white ? -1 : 1};
        const Square passer = named == passed ? shifted(passed.first(), ahead) : (named - passed).first();
        if (state_.men_of(~state_.turn).has(passer) && book_.piece(state_.board[passer]).is_pawn) {
            state_.passed = passed & book_.en_passant_region;
            state_.passer = passer;
        } else {
            dropped_.push_back(fmt::format("no pawn can just have passed {}", field));
        }
    }

    const Rulebook& book_;
    const State* start_;
    State state_;
    std::vector<std::string> dropped_;
};

}  // namespace

tl::expected<State, std::string> read_start(const Rulebook& book) {
    auto set = FenReader{book, nullptr}.read(book.start_fen);
    if (!set) return tl::unexpected{std::move(set.error())};
    return set->state;
}

tl::expected<SetUp<State>, std::string> read_fen(const Rulebook& book, const State& start, std::string_view fen) {
    return FenReader{book, &start}.read(fen);
}

}  // namespace movetext::games::fairy
