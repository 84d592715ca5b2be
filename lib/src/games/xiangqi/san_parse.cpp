#include <stdexcept>

#include <cstdlib>

#include "games/notation/algebraic.hpp"
#include "games/xiangqi/san_parse.hpp"
#include "text/strings.hpp"

namespace movetext::games::xiangqi {
namespace {

/// The four symbols of a WXF or Chinese move, each as its WXF character.
using Symbols = std::array<char, 4>;

/// Every character of the notation that is not ASCII takes so many bytes.
constexpr std::size_t wide_size = 3;

/// The WXF character for each Chinese one, in a hash table whose size leaves no collisions.
class Characters {
public:
    constexpr Characters() {
        add("帅帥将將仕士相象马馬傌车車俥炮砲包兵卒", "KKKKAAEEHHHRRRCCCPP");
        add("进進前退后後平中", "+++---==");
        add("一二三四五六七八九", "123456789");
        add("１２３４５６７８９", "123456789");
    }

    /// 0 if the text opens with a character that the notation does not use.
    constexpr char symbol(std::string_view text) const {
        const Entry& entry = entries_[code(text) % entries_.size()];
        return entry.code == code(text) ? entry.symbol : '\0';
    }

private:
    struct Entry {
        std::uint32_t code = 0;
        char symbol = 0;
    };

    static constexpr std::uint32_t code(std::string_view text) {
        const auto byte = [&](std::size_t at) -> std::uint32_t { return static_cast<unsigned char>(text[at]); };
        return byte(0) | byte(1) << 8 | byte(2) << 16;
    }

    constexpr void add(std::string_view chinese, std::string_view symbols) {
        for (const char symbol : symbols) {
            Entry& entry = entries_[code(chinese) % entries_.size()];
            if (entry.code != 0) throw std::logic_error{"two characters collide: choose another size"};
            entry = {code(chinese), symbol};
            chinese.remove_prefix(wide_size);
        }
    }

    std::array<Entry, 227> entries_{};
};

constexpr Characters characters;

/// False if the word has more or fewer.
bool read_symbols(std::string_view word, Symbols& symbols) {
#pragma GCC unroll 4
    for (char& symbol : symbols) {
        if (word.empty()) return false;
        const bool wide = word.size() >= wide_size && static_cast<unsigned char>(word[0]) >= 0x80;
        symbol = wide ? characters.symbol(word) : word[0] == '.' ? '=' : word[0];
        word.remove_prefix(wide ? wide_size : 1);
    }
    return word.empty();
}

bool is_numeral(char symbol) {
    return symbol >= '1' && symbol <= '9';
}

std::int8_t small(int value) {
    return static_cast<std::int8_t>(value);
}

bool read_place(char symbol, Written& written) {
    if (symbol >= '1' && symbol <= '5') {
        written.place = Place::counted;
        written.ordinal = small(symbol - '0');
    }
    if (symbol == '+') written.place = Place::front;
    if (symbol == '=') written.place = Place::middle;
    if (symbol == '-') written.place = Place::rear;
    return written.place != Place::unsaid;
}

/// The first two symbols: `C2`, `C+` or `+C`, and for soldiers `Pb`, `2P`, `+7` or `27`.
bool read_man(char first, char second, Written& written) {
    written.kind = lettered_kind(text::to_upper(first));
    if (written.kind && !is_numeral(second)) {
        const bool lettered = written.kind == Kind::soldier && second >= 'a' && second <= 'e';
        return read_place(lettered ? static_cast<char>(second - 'a' + '1') : second, written);
    }
    if (!written.kind) {
        if (!read_place(first, written)) return false;
        written.kind = is_numeral(second) ? Kind::soldier : lettered_kind(text::to_upper(second));
    }
    if (is_numeral(second)) written.own_file = small(second - '0');
    return written.kind.has_value();
}

bool parse_relative(std::string_view word, Written& written) {
    Symbols symbols{};
    if (!read_symbols(word, symbols)) return false;
    const auto [first, second, heading, argument] = symbols;
    const auto way = static_cast<Heading>((heading == '+') + 2 * (heading == '-') + 3 * (heading == '='));
    if (way == Heading::to_point || !is_numeral(argument)) return false;
    written.heading = way;
    written.argument = small(argument - '0');
    return read_man(first, second, written);
}

/// `h2e2` or `H2-E2`. Both letters have the same case, unlike the horse's move `H2e2`.
bool parse_iccs(std::string_view word, int first_rank, Written& written) {
    if (word.size() != 4 && (word.size() != 5 || word[2] != '-')) return false;
    const std::string_view to = word.substr(word.size() - 2);
    const char a = text::is_upper(word[0]) ? 'A' : 'a';
    const int from_rank = word[1] - '0' - first_rank;
    const int to_rank = to[1] - '0' - first_rank;
    if (!on_board(to[0] - a, to_rank) || !on_board(word[0] - a, from_rank)) return false;
    if (!text::is_digit(word[1]) || !text::is_digit(to[1])) return false;
    written.from_file = small(word[0] - a);
    written.from_rank = small(from_rank);
    written.to = small(point_at(to[0] - a, to_rank));
    return true;
}

bool parse_lettered(std::string_view word, int first_rank, Written& written) {
    const auto move = parse_algebraic(word);
    if (!move || move->form != Algebraic::Form::ordinary || move->promotion != 0) return false;
    if (!on_board(move->to_file, move->to_rank - first_rank) || move->from_file >= file_count) return false;
    written = {.claimed = move->claimed,
               .from_file = small(move->from_file),
               .to = small(point_at(move->to_file, move->to_rank - first_rank))};
    if (move->from_rank != Algebraic::unsaid) {
        if (!on_board(0, move->from_rank - first_rank)) return false;
        written.from_rank = small(move->from_rank - first_rank);
    }
    if (move->piece == 0 && move->full_origin()) return true;
    written.kind = move->piece == 0 ? Kind::soldier : lettered_kind(move->piece);
    written.bare_soldier = move->piece == 0 && move->from_file == Algebraic::unsaid;
    return written.kind.has_value();
}

bool stands_in_place(const Written& written, Points men, Side side, Point man) {
    const Points column = men & file_points(file_of(man));
    const int from_front = ordinal_among(column, side, man);
    switch (written.place) {
        case Place::front: return from_front == 1;
        case Place::middle: return 2 * from_front == count(column) + 1;
        case Place::rear: return from_front == count(column);
        default: return ordinal_among(men, side, man) == written.ordinal;
    }
}

/// How many ranks a man that moves aslant covers when it crosses so many files; 0 if it cannot.
int ranks_covered(Kind kind, int files) {
    if (kind == Kind::horse) return files == 1 || files == 2 ? 3 - files : 0;
    return files == (kind == Kind::elephant ? 2 : 1) ? files : 0;
}

}  // namespace

std::optional<Kind> lettered_kind(char letter) {
    static constexpr auto kinds = [] {
        std::array<std::optional<Kind>, 256> table{};
        for (const Kind kind : all_kinds)
            table[facts(kind).letter] = table[facts(kind).fen_letter] = std::optional{kind};
        return table;
    }();
    return kinds[static_cast<unsigned char>(letter)];
}

bool parse_move(std::string_view word, int first_rank, Written& written) {
    return parse_iccs(word, first_rank, written) || parse_relative(word, written) ||
           parse_lettered(word, first_rank, written);
}

Points doubled(Points men) {
    Points found = 0;
    for (int file = 0; file < file_count; ++file) {
        const Points column = men & file_points(file);
        if (without_lowest(column) != 0) found |= column;
    }
    return found;
}

int ordinal_among(Points men, Side side, Point man) {
    // Red's right and front are the high bits; Black's are the low ones.
    return 1 + count(side == Side::white ? men >> (man + 1) : men & (bit(man) - 1));
}

Points origins(const State& state, const Written& written) {
    const Side side = state.turn;
    Points men = written.kind ? state.men(side, *written.kind) : state.men(side);
    if (written.from_file != Written::unsaid) men &= file_points(written.from_file);
    if (written.from_rank != Written::unsaid) men &= rank_points(written.from_rank);
    if (written.own_file != Written::unsaid) men &= file_points(numbered_file(side, written.own_file));
    if (written.bare_soldier && own_rank(side, written.to) > 0) {
        const Points behind = men & bit(written.to + (side == Side::white ? -1 : 1));
        if (behind != 0) return behind;
    }
    if (written.place == Place::unsaid) return men;

    men = doubled(men);
    Points placed = 0;
    for (Points left = men; left != 0; left = without_lowest(left)) {
        if (stands_in_place(written, men, side, lowest(left))) placed |= bit(lowest(left));
    }
    return placed;
}

std::optional<Move> aimed(const State& state, const Written& written, Point from) {
    const Kind kind = written.kind ? *written.kind : state.kind_at(from);
    if (written.heading == Heading::to_point) return Move{kind, from, written.to};

    int file = numbered_file(state.turn, written.argument);
    int ranks = 0;
    if (written.heading != Heading::sideways) {
        ranks = moves_straight(kind) ? written.argument : ranks_covered(kind, std::abs(file - file_of(from)));
        if (ranks == 0) return std::nullopt;
        if (moves_straight(kind)) file = file_of(from);
    }
    const bool up = (written.heading == Heading::forward) == (state.turn == Side::white);
    const int rank = rank_of(from) + (up ? ranks : -ranks);
    if (!on_board(file, rank)) return std::nullopt;
    return Move{kind, from, point_at(file, rank)};
}

}  // namespace movetext::games::xiangqi
