#include "games/algebraic.hpp"
#include "games/xiangqi/written.hpp"
#include "text/strings.hpp"

namespace movetext::games::xiangqi {
namespace {

/// The four symbols of a WXF or Chinese move, each as its WXF character.
using Symbols = std::array<char, 4>;

constexpr char wxf_symbol(char32_t code) {
    // clang-format off
    switch (code) {
        case U'帅': case U'帥': case U'将': case U'將': return 'K';
        case U'仕': case U'士': return 'A';
        case U'相': case U'象': return 'E';
        case U'马': case U'馬': case U'傌': return 'H';
        case U'车': case U'車': case U'俥': return 'R';
        case U'炮': case U'砲': case U'包': return 'C';
        case U'兵': case U'卒': return 'P';
        case U'进': case U'進': case U'前': return '+';
        case U'退': case U'后': case U'後': return '-';
        case U'平': case U'中': return '=';
        case U'一': return '1';
        case U'二': return '2';
        case U'三': return '3';
        case U'四': return '4';
        case U'五': return '5';
        case U'六': return '6';
        case U'七': return '7';
        case U'八': return '8';
        case U'九': return '9';
        default: return code >= U'１' && code <= U'９' ? static_cast<char>('1' + (code - U'１')) : '\0';
    }
    // clang-format on
}

std::optional<Symbols> four_symbols(std::string_view word) {
    Symbols symbols{};
    for (char& symbol : symbols) {
        if (word.empty()) return std::nullopt;
        const auto byte = [&](std::size_t at) -> char32_t { return static_cast<unsigned char>(word[at]); };
        // Every character of the notation that is not ASCII takes three bytes.
        const bool wide = word.size() >= 3 && (byte(0) & 0xF0) == 0xE0 && (byte(1) & byte(2) & 0x80) != 0;
        symbol = wide ? wxf_symbol((byte(0) & 0x0F) << 12 | (byte(1) & 0x3F) << 6 | (byte(2) & 0x3F)) : word[0];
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
    if ((heading != '+' && heading != '-' && heading != '=') || !is_numeral(argument)) return std::nullopt;
    Written written{.heading = heading == '+'   ? Heading::forward
                               : heading == '-' ? Heading::backward
                                                : Heading::sideways,
                    .argument = small(argument - '0')};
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
    for (const Kind kind : all_kinds) {
        if (letter == facts(kind).letter || letter == facts(kind).fen_letter) return kind;
    }
    return std::nullopt;
}

std::optional<Written> parse_move(std::string_view word, int first_rank) {
    if (auto written = parse_iccs(word, first_rank)) return written;
    if (auto written = parse_relative(word)) return written;
    return parse_lettered(word, first_rank);
}

}  // namespace movetext::games::xiangqi
