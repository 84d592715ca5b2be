#include "formats/chessbase/moves.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "formats/chessbase/men.hpp"
#include "formats/chessbase/modes.hpp"
#include "games/chess/san_write.hpp"
#include "games/chess/state.hpp"
#include "text/strings.hpp"

namespace movetext::formats::chessbase {
namespace {

namespace chess = games::chess;

constexpr std::string_view kind_letters = "?kqnbrp";

constexpr std::array roles{chess::Role::none,   chess::Role::king, chess::Role::queen, chess::Role::knight,
                           chess::Role::bishop, chess::Role::rook, chess::Role::pawn};

chess::Role role_of(Kind kind) {
    return roles[static_cast<std::size_t>(kind)];
}

// The values of the short coding that move no numbered man.
enum Value : std::uint8_t {
    null_move = 0,
    castles_short = 9,
    castles_long = 10,
    word_follows = 235,
    padding = 236,
    fork = 254,
    line_end = 255,
};

/// A step of a numbered man, which wraps round the board's edges. Black's pawns take the opposite one.
struct ShortMove {
    Kind kind = Kind::none;
    std::uint8_t number = 0;
    std::int8_t files = 0;
    std::int8_t ranks = 0;
};

constexpr std::array<ShortMove, 256> short_moves = [] {
    using Steps = std::initializer_list<std::pair<int, int>>;
    std::array<ShortMove, 256> moves{};
    const auto add = [&](Kind kind, std::initializer_list<std::size_t> first_values, Steps steps, int reach) {
        std::uint8_t number = 0;
        for (std::size_t value : first_values) {
            for (const auto& [files, ranks] : steps) {
                for (int far = 1; far <= reach; ++far)
                    moves[value++] = {kind, number, static_cast<std::int8_t>(files * far),
                                      static_cast<std::int8_t>(ranks * far)};
            }
            ++number;
        }
    };
    add(Kind::king, {1}, {{0, 1}, {1, 1}, {1, 0}, {1, -1}, {0, -1}, {-1, -1}, {-1, 0}, {-1, 1}}, 1);
    add(Kind::queen, {11, 143, 171}, {{0, 1}, {1, 0}, {1, 1}, {1, -1}}, 7);
    add(Kind::rook, {39, 53, 199}, {{0, 1}, {1, 0}}, 7);
    add(Kind::bishop, {67, 81, 213}, {{1, 1}, {1, -1}}, 7);
    add(Kind::knight, {95, 103, 227}, {{2, 1}, {1, 2}, {-1, 2}, {-2, 1}, {-2, -1}, {-1, -2}, {1, -2}, {2, -1}}, 1);
    add(Kind::pawn, {111, 115, 119, 123, 127, 131, 135, 139}, {{0, 1}, {0, 2}, {1, 1}, {-1, 1}}, 1);
    return moves;
}();

/// Nothing if the bits run out, or name no man.
std::optional<Men> stored_men(std::string_view position, bool shuffled) {
    const std::string_view bits = bytes_at(position, 4, 24);
    std::size_t at = 0;
    const auto take = [&](int count) {
        std::uint32_t value = 0;
        for (; count > 0; --count, ++at) value = value << 1 | (byte_at(bits, at / 8) >> (7 - at % 8) & 1);
        return value;
    };
    Men men;
    for (Square square = 0; square < 64; ++square) {
        if (take(1) == 0) continue;
        const bool black = take(1) != 0;
        const std::uint32_t kind = take(3);
        if (kind == 0 || kind == 7) return std::nullopt;
        men.put(square, {static_cast<Kind>(kind), black});
    }
    men.black_to_move = (byte_at(position, 1) & 0x10) != 0;
    for (std::size_t i = 0; shuffled && i < 4; ++i)
        men.rook_files[i / 2][1 - i % 2] = byte_at(position, 30 + i) / 8 % 8;
    return at <= 8 * bits.size() ? std::optional{men} : std::nullopt;
}

std::string fen_of(const Men& men, std::string_view position, bool shuffled) {
    std::string board;
    for (int rank = 7; rank >= 0; --rank) {
        for (int file = 0; file < 8; ++file) {
            const Man man = men.at(8 * file + rank);
            const char letter = kind_letters[static_cast<std::size_t>(man.kind())];
            if (man.kind() != Kind::none) {
                board += man.is_black() ? letter : text::to_upper(letter);
            } else if (!board.empty() && text::is_digit(board.back())) {
                ++board.back();
            } else {
                board += '1';
            }
        }
        if (rank > 0) board += '/';
    }
    std::string rights;
    for (const std::size_t bit : {1, 0, 3, 2}) {
        const char letter = shuffled ? static_cast<char>('a' + men.rook_files[bit / 2][bit % 2]) : "qk"[bit % 2];
        if ((byte_at(position, 2) >> bit & 1) != 0) rights += bit < 2 ? text::to_upper(letter) : letter;
    }
    const std::uint32_t file = byte_at(position, 1) & 0x0F;
    const std::string en_passant = file == 0 ? "-" : fmt::format("{:c}{}", 'a' + file - 1, men.black_to_move ? 3 : 6);
    return fmt::format("{} {} {} {} 0 {}", board, men.black_to_move ? 'b' : 'w', rights.empty() ? "-" : rights,
                       en_passant, std::max(1U, byte_at(position, 3)));
}

/// Follows the stored moves, and writes each as a word. Its functions return false once there is no more to read.
class MoveReader {
public:
    MoveReader(std::string_view bytes, const Mode& mode, const Men& men, Decoding& decoding, record::Game& game)
        : bytes_{bytes}, mode_{mode}, now_{men}, decoding_{decoding}, game_{game} {}

    [[gnu::flatten]] void read() {
        while (at_ < bytes_.size() && !decoding_.tree.is_full() && (mode_.is_long ? read_long() : read_short())) {
        }
    }

private:
    struct Place {
        Men men;
        record::MoveTree::Id last = record::MoveTree::start;
    };

    std::uint32_t next_value() {
        const std::uint32_t stored = byte_at(bytes_, at_++);
        const std::uint32_t count = decoding_.tree.last_added();
        return mode_.counts_before_table ? mode_.table[(stored - count) % 256] : (mode_.table[stored] - count) % 256;
    }

    std::uint32_t next_word() {
        const std::uint32_t high = next_value();
        return high << 8 | next_value();
    }

    bool read_long() {
        const std::uint32_t word = next_word();
        return ((word & 0x8000) == 0 || remember()) && play_word(word) && ((word & 0x4000) == 0 || go_back());
    }

    bool read_short() {
        const std::uint32_t value = next_value();
        const ShortMove& move = short_moves[value];
        if (move.kind == Kind::none) [[unlikely]] {
            return read_special(value);
        }
        const auto from = now_.men.find(move.kind, move.number);
        if (!from) return fail("the stored move names a man that is not on the board");
        const int sign = 1 - 2 * int{(move.kind == Kind::pawn) & now_.men.black_to_move};
        return play(*from, 8 * ((*from / 8 + sign * move.files) & 7) + ((*from + sign * move.ranks) & 7), Kind::none);
    }

    [[gnu::noinline]] bool read_special(std::uint32_t value) {
        switch (value) {
            case null_move: return pass();
            case castles_short:
            case castles_long: return castle(value == castles_short);
            case word_follows: return play_word(next_word());
            case padding: return true;
            case fork: return remember();
            case line_end: return go_back();
            default: return fail("the stored code is no move");
        }
    }

    [[gnu::noinline]] bool play_word(std::uint32_t word) {
        constexpr Kind promotions[] = {Kind::queen, Kind::rook, Kind::bishop, Kind::knight};
        if (at_ > bytes_.size()) return fail("the record breaks off");
        const Square from = word & 63;
        const Square to = word >> 6 & 63;
        const Kind kind = now_.men.at(from).kind();
        if (from == 0 && to == 0) return pass();
        const bool king_leaps = kind == Kind::king && from / 8 == 4 && from % 8 == to % 8;
        if ((from == to || king_leaps) && (to / 8 == 2 || to / 8 == 6)) return castle(to / 8 == 6);
        if (kind == Kind::none) return fail("the stored move names a man that is not on the board");
        const bool promotes = kind == Kind::pawn && (to % 8 == 0 || to % 8 == 7);
        return play(from, to, promotes ? promotions[word >> 12 & 3] : Kind::none);
    }

    /// Writes `Ng1f3`, `e4` and `exd5`, which the screen takes. A move that is plainly illegal is written by its
    /// squares, so that it cannot pass for that of another man.
    bool play(Square from, Square to, Kind promotion) {
        const Man man = now_.men.at(from);
        const Man victim = now_.men.at(to);
        const int ahead = man.is_black() ? -1 : 1;
        const int step = to - from;
        const bool pawn = man.kind() == Kind::pawn;
        const bool pawn_takes = pawn & (std::abs(step - ahead) == 8);
        const bool has_way = now_.men.at((from + ahead) & 63).kind() == Kind::none;
        const bool plain = (man.is_black() == now_.men.black_to_move) &
                           ((victim.kind() == Kind::none) | (victim.is_black() != man.is_black())) &
                           (!pawn | pawn_takes | (step == ahead) | ((step == 2 * ahead) & has_way));
        const chess::Move move{{from / 8, from % 8}, {to / 8, to % 8}, role_of(man.kind()), role_of(promotion)};
        now_.men.move(from, to, promotion);
        if (!plain) [[unlikely]] {
            const std::string promoted = promotion != Kind::none ? std::string{'=', letter_of(move.promotion)} : "";
            return add(text::ShortText{move.from.name() + move.to.name() + promoted});
        }
        const games::Signs signs = (pawn_takes | ((victim.kind() != Kind::none) & !pawn)) ? games::sign::capture : 0;
        if (promotion == Kind::none && from != to) [[likely]]
            return add(chess::spell_with_origin(move.role, move.from, move.to, signs));
        return add(chess::spellings_of(pack(move), signs, games::hint::file | games::hint::rank).standard);
    }

    bool castle(bool king_side) {
        return now_.men.castle(king_side) ? add(text::ShortText{king_side ? "O-O" : "O-O-O"})
                                          : fail("the stored move castles without a rook");
    }

    bool pass() {
        now_.men.pass();
        return add(text::ShortText{"--"});
    }

    bool remember() {
        if (forks_.size() > record::limits::line_plies)
            return fail("more variations are announced than a game can have");
        forks_.push_back(now_);
        return true;
    }

    bool go_back() {
        if (forks_.empty()) return false;
        now_ = forks_.back();
        forks_.pop_back();
        return true;
    }

    bool add(text::ShortText word) {
        now_.last = decoding_.tree.add(now_.last, game_.make_word(word, span()));
        return true;
    }

    /// The bytes are disguised by the count of moves, so nothing after a fault can be trusted.
    [[gnu::noinline]] bool fail(std::string_view why) {
        decoding_.tree.add(now_.last, decoding_.unreadable(game_, span(), std::string{why}));
        return false;
    }

    text::Span span() const { return {at_, at_}; }

    std::string_view bytes_;
    std::size_t at_ = 0;
    const Mode& mode_;
    Place now_;
    std::vector<Place> forks_;
    Decoding& decoding_;
    record::Game& game_;
};

}  // namespace

void add_moves(std::string_view record, Decoding& decoding, record::Game& game) {
    const auto fail = [&](std::string why) {
        decoding.tree.add(record::MoveTree::start, decoding.unreadable(game, {}, std::move(why)));
    };
    const std::uint32_t number = byte_at(record, 0) & 0x3F;
    const Mode* const mode = std::ranges::find(modes, number, &Mode::number);
    if (mode == std::end(modes))
        return fail(fmt::format("the moves are stored in mode {}, which is not known", number));
    const bool shuffled = number == chess960_mode;
    if (shuffled) add_tag(game, "Variant", "Chess960");
    if ((byte_at(record, 0) & 0x40) == 0)
        return MoveReader{bytes_at(record, moves_head_bytes), *mode, Men::usual(), decoding, game}.read();

    const std::size_t size = shuffled ? 36 : 28;
    const std::string_view position = bytes_at(record, moves_head_bytes, size);
    const std::optional<Men> men = position.size() == size ? stored_men(position, shuffled) : std::nullopt;
    if (!men) return fail("the starting position is damaged");
    const std::string fen = fen_of(*men, position, shuffled);
    if (fen != "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1") add_start(game, fen);
    MoveReader{bytes_at(record, moves_head_bytes + size), *mode, *men, decoding, game}.read();
}

}  // namespace movetext::formats::chessbase
