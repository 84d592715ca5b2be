#include "games/algebraic.hpp"
#include "games/xiangqi/written.hpp"
#include "text/strings.hpp"

namespace movetext::games::xiangqi {
namespace {

/// The four symbols of a WXF or Chinese move, each as its WXF character.
using Symbols = std::array<char, 4>;

/// The WXF character for each Chinese one, in a hash table.
class Characters {
public:
    constexpr Characters() {
        add(U"帅帥将將仕士相象马馬傌车車俥炮砲包兵卒", "KKKKAAEEHHHRRRCCCPP");
        add(U"进進前退后後平中", "+++---==");
        add(U"一二三四五六七八九", "123456789");
        add(U"１２３４５６７８９", "123456789");
    }

    /// 0 for a character that the notation does not use.
    constexpr char symbol(char32_t code) const { return entries_[slot(code)].symbol; }

private:
    struct Entry {
        char32_t code = 0;
        char symbol = 0;
    };

    constexpr std::size_t slot(char32_t code) const {
        std::size_t at = code % entries_.size();
        while (entries_[at].code != code && entries_[at].code != 0) at = (at + 1) % entries_.size();
        return at;
    }

    constexpr void add(std::u32string_view codes, std::string_view symbols) {
        for (std::size_t i = 0; i < codes.size(); ++i) entries_[slot(codes[i])] = {codes[i], symbols[i]};
    }

    std::array<Entry, 509> entries_{};
};

constexpr Characters characters;

std::optional<Symbols> four_symbols(std::string_view word) {
    Symbols symbols{};
    for (char& symbol : symbols) {
        if (word.empty()) return std::nullopt;
        const auto byte = [&](std::size_t at) -> char32_t { return static_cast<unsigned char>(word[at]); };
        // Every character of the notation that is not ASCII takes three bytes.
        const bool wide =
            word.size() >= 3 && (byte(0) & 0xF0) == 0xE0 && (byte(1) & 0xC0) == 0x80 && (byte(2) & 0xC0) == 0x80;
        symbol = wide ? characters.symbol((byte(0) & 0x0F) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F)) : word[0];
        if (symbol == '.') symbol = '=';
        word.remove_prefix(wide ? 3 : 1);
    }
    return word.empty() ? std::optional{symbols} : std::nullopt;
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

std::optional<Written> parse_relative(std::string_view word) {
    const auto symbols = four_symbols(word);
    if (!symbols) return std::nullopt;
    const auto [first, second, heading, argument] = *symbols;
    const auto way = static_cast<Heading>((heading == '+') + 2 * (heading == '-') + 3 * (heading == '='));
    if (way == Heading::to_point || !is_numeral(argument)) return std::nullopt;
    Written written{.heading = way, .argument = small(argument - '0')};
    return read_man(first, second, written) ? std::optional{written} : std::nullopt;
}

/// `h2e2` or `H2-E2`. Both letters have the same case, unlike the horse's move `H2e2`.
std::optional<Written> parse_iccs(std::string_view word, int first_rank) {
    if (word.size() != 4 && (word.size() != 5 || word[2] != '-')) return std::nullopt;
    const std::string_view to = word.substr(word.size() - 2);
    const char a = text::is_upper(word[0]) ? 'A' : 'a';
    if (!text::is_digit(word[1]) || !text::is_digit(to[1])) return std::nullopt;
    const int from_rank = word[1] - '0' - first_rank;
    const int to_rank = to[1] - '0' - first_rank;
    if (!on_board(word[0] - a, from_rank) || !on_board(to[0] - a, to_rank)) return std::nullopt;
    return Written{
        .from_file = small(word[0] - a), .from_rank = small(from_rank), .to = small(point_at(to[0] - a, to_rank))};
}

std::optional<Written> parse_lettered(std::string_view word, int first_rank) {
    const auto move = parse_algebraic(word);
    if (!move || move->form != Algebraic::Form::ordinary || move->promotion != 0) return std::nullopt;
    if (!on_board(move->to_file, move->to_rank - first_rank) || move->from_file >= file_count) return std::nullopt;
    Written written{.claimed = move->claimed,
                    .from_file = small(move->from_file),
                    .to = small(point_at(move->to_file, move->to_rank - first_rank))};
    if (move->from_rank != Algebraic::unsaid) {
        if (!on_board(0, move->from_rank - first_rank)) return std::nullopt;
        written.from_rank = small(move->from_rank - first_rank);
    }
    if (move->piece == 0 && move->full_origin()) return written;
    written.kind = move->piece == 0 ? Kind::soldier : lettered_kind(move->piece);
    written.bare_soldier = move->piece == 0 && move->from_file == Algebraic::unsaid;
    return written.kind ? std::optional{written} : std::nullopt;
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

std::optional<Written> parse_move(std::string_view word, int first_rank) {
    if (auto written = parse_iccs(word, first_rank)) return written;
    if (auto written = parse_relative(word)) return written;
    return parse_lettered(word, first_rank);
}

}  // namespace movetext::games::xiangqi
