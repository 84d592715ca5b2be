#include "reader/screen/word_cache.hpp"

#include <algorithm>
#include <bit>
#include <new>

#include "games/chess/san_parse.hpp"
#include "syntax/lexer.hpp"
#include "syntax/results.hpp"

namespace movetext::reader::screen {
namespace {

namespace chess = games::chess;
using chess::Role;

using Entry = WordCache::Entry;
using record::Node;

constexpr Entry left_to_the_reader{.key = WordCache::unusual};

/// As the first three parts of a Board.
constexpr Cell sets_of(Role role) {
    return std::array<Cell, 6>{0b000, 0b100, 0b001, 0b010, 0b011, 0b111}[index(role)];
}

Cell bit_if(bool holds, Cell bit) {
    return holds ? bit : 0;
}

Cell move_cell(chess::Move move, games::Signs claimed) {
    const bool promotes = move.promotion != Role::none;
    const Cell signs = (claimed & ~games::sign::promotion) | bit_if(promotes, games::sign::promotion);
    return pack(move) | signs << cell::signs_at | cell::is_move | sets_of(move.role) << cell::mover_at |
           sets_of(promotes ? move.promotion : move.role) << cell::lander_at;
}

/// 0 if it is left to the reader.
Cell read_move(std::string_view word) {
    using Form = games::Algebraic::Form;
    const auto written = chess::parse_written(word, 0);
    if (!written || written->claimed > 15) return 0;
    if (written->form == Form::short_castling || written->form == Form::long_castling) {
        const chess::Square landing{written->form == Form::short_castling ? 6 : 2, 0};
        return move_cell({.to = landing, .role = Role::king, .kind = chess::Move::Kind::castling}, written->claimed) |
               cell::castles;
    }
    if (written->form != Form::ordinary || written->role == Role::none || written->origins == 0) return 0;

    const chess::Move move{chess::Square::first_of(written->origins), written->to, written->role, written->promotion};
    const chess::Bitboard file = chess::file_squares(move.from.file());
    const chess::Bitboard rank = chess::rank_squares(move.from.rank());
    const bool names_file = (written->origins & ~file) == 0;
    const bool names_rank = (written->origins & ~rank) == 0;
    const bool pawn = move.role == Role::pawn;
    const bool promotes_rightly = pawn && (move.to.bit() & chess::end_ranks) != 0
                                      ? move.promotion > Role::pawn && move.promotion < Role::king
                                      : move.promotion == Role::none;
    if (written->origins != ((names_file ? file : chess::all_squares) & (names_rank ? rank : chess::all_squares)) ||
        !promotes_rightly || (pawn && !names_file))
        return 0;
    return move_cell(move, written->claimed) | bit_if(names_file, cell::names_file) |
           bit_if(names_rank, cell::names_rank) | bit_if(pawn && move.from.file() != move.to.file(), cell::pawn_takes);
}

/// `12.` may stand before either half of its move, but not `1.`, which can open a new game.
Entry read_number(const syntax::Token& number) {
    constexpr int highest = 20'000;
    if (number.value < 1 || number.value > highest || (number.dots != 1 && number.dots != 3)) return left_to_the_reader;
    const auto half_move = static_cast<std::uint32_t>(2 * (number.value - 1) + (number.dots == 3 ? 1 : 0));
    return {.number = half_move * std::uint32_t{lanes},
            .number_mask = number.dots == 1 && number.value > 1 ? ~std::uint32_t{lanes} : ~0U};
}

/// Only a word that means the same wherever it stands has a meaning here. `}` stands for a comment.
Entry read_word(std::string_view word) {
    using Kind = syntax::Token::Kind;
    if (word == "}") return {.nodes = 1, .kind = Node::Kind::comment};
    if (word.find_first_not_of('.') == std::string_view::npos) return {};
    syntax::Lexer lexer{word, 0, {.tagged = true}};
    const syntax::Token token = lexer.next();
    const auto size = static_cast<std::uint8_t>(token.span.end);
    const bool whole = size == word.size();
    if (token.span.begin != 0) return left_to_the_reader;
    if (token.kind == Kind::number && whole) return read_number(token);
    if (token.kind == Kind::nag && whole && token.value <= UINT8_MAX && std::ranges::none_of(word, text::is_letter) &&
        !word.ends_with('.'))
        return {.nodes = 1, .kind = Node::Kind::glyph, .glyph = static_cast<std::uint8_t>(token.value)};
    if (token.kind == Kind::result && token.word == word && syntax::closes_everywhere(word, {}))
        return {.key = WordCache::unusual, .size = size};
    if (token.kind != Kind::move || token.word != token.span.in(word)) return left_to_the_reader;

    Entry entry{.move = read_move(token.word), .step = lanes, .nodes = 1, .size = size};
    if (entry.move == 0) return left_to_the_reader;
    if (whole) return entry;
    const syntax::Token mark = lexer.next();
    if (mark.kind != Kind::nag || word.find_first_not_of("!?", size) != std::string_view::npos ||
        mark.span.begin != size || mark.span.end != word.size())
        return left_to_the_reader;
    entry.key = WordCache::unusual;
    entry.nodes = 2;
    entry.glyph = static_cast<std::uint8_t>(mark.value);
    return entry;
}

}  // namespace

WordCache::WordCache() : entries_{static_cast<Entry*>(std::calloc(slots, sizeof(Entry))), std::free} {
    if (!entries_) throw std::bad_alloc{};
}

const Entry& WordCache::find(std::uint64_t key) {
    if (size_ > slots / 4 * 3) {
        std::fill_n(entries_.get(), slots, Entry{});
        size_ = 0;
    }
    std::size_t slot = slot_of(key);
    while (entries_[slot].key != 0 && (entries_[slot].key & ~unusual) != key) slot = (slot + 1) % slots;
    if (entries_[slot].key == 0) {
        const auto bytes = std::bit_cast<std::array<char, sizeof key>>(key);
        entries_[slot] = read_word({bytes.data(), static_cast<std::size_t>(std::bit_width(key) + 7) / 8});
        entries_[slot].key |= key;
        ++size_;
    }
    return entries_[slot];
}

}  // namespace movetext::reader::screen
