#include "reader/screen/word_cache.hpp"

#include "games/chess/san_parse.hpp"
#include "syntax/lexer.hpp"
#include "syntax/results.hpp"

namespace movetext::reader::screen {
namespace {

namespace chess = games::chess;
using chess::Role;
using games::Side;
using meaning::Bits;
using Entry = WordCache::Entry;

constexpr Entry left_to_the_reader{.meaning = meaning::of(meaning::Kind::other)};

/// As the bits of Men.
constexpr Bits sets_of(Role role) {
    return std::array<Bits, 6>{0b000, 0b100, 0b001, 0b010, 0b011, 0b111}[index(role)];
}

Bits bit_if(bool holds, Bits bit) {
    return holds ? bit : 0;
}

Entry entry_of(chess::Move move, chess::Square landing, chess::Bitboard origins, games::Signs claimed, Bits facts) {
    const bool promotes = move.promotion != Role::none;
    facts |= pack(move) | static_cast<Bits>(landing.index()) << meaning::square_at;
    facts |= sets_of(move.role) << meaning::mover_at | sets_of(promotes ? move.promotion : move.role)
                                                           << meaning::lander_at;
    facts |= bit_if(move.role == Role::pawn, meaning::by_pawn) | bit_if(move.role == Role::king, meaning::by_king);
    facts |= bit_if(promotes, Bits{games::sign::promotion} << meaning::signs_at);
    facts |= bit_if((claimed & games::sign::capture) != 0, meaning::claims_capture) |
             bit_if((claimed & games::sign::check) != 0, meaning::claims_check) |
             bit_if((claimed & games::sign::mate) != 0, meaning::claims_mate);
    return {.origins = origins, .meaning = facts};
}

Entry pawn_entry(const chess::Written& written, chess::Move move, Side side) {
    const chess::Square to = written.to;
    const chess::Bitboard pushes = chess::tables.pawn_starts[index(side)][to.index()] & written.origins;
    const chess::Bitboard captures = chess::pawn_attacks(~side, to) & written.origins;
    const bool promotes_rightly = (to.bit() & chess::end_ranks) != 0
                                      ? move.promotion > Role::pawn && move.promotion < Role::king
                                      : move.promotion == Role::none;
    if ((pushes != 0) == (captures != 0) || !promotes_rightly) return left_to_the_reader;
    return entry_of(move, to, pushes | captures, written.claimed, bit_if(captures != 0, meaning::pawn_takes));
}

/// Whether the word is the shortest SAN of its move. A word that names an origin, a promotion or mate is not tried.
bool is_bare_san(std::string_view word, Bits bits) {
    const chess::Move move = chess::unpack(static_cast<games::MoveCode>(bits & meaning::value));
    if (word.ends_with('+')) word.remove_suffix(1);
    if ((bits & meaning::castles) != 0) return word == "O-O" || word == "O-O-O";
    std::string san;
    if (move.role != Role::pawn) san += chess::letter_of(move.role);
    if ((bits & meaning::pawn_takes) != 0 && word[0] >= 'a' && word[0] <= 'h') san += word[0];
    if ((bits & meaning::claims_capture) != 0) san += 'x';
    return word == san.append({move.to.file_letter(), move.to.rank_digit()}) && !san.starts_with('x');
}

Entry move_entry(std::string_view word, Side side) {
    using Form = games::Algebraic::Form;
    const auto written = chess::parse_written(word, 0);
    if (!written) return left_to_the_reader;
    if (written->form == Form::short_castling || written->form == Form::long_castling) {
        const int rank = chess::home_rank(side);
        const bool kingside = written->form == Form::short_castling;
        const chess::Move move{.to = {kingside ? 7 : 0, rank}, .role = Role::king, .kind = chess::Move::Kind::castling};
        return entry_of(move, {kingside ? 6 : 2, rank}, chess::Square{4, rank}.bit(), written->claimed,
                        meaning::castles);
    }
    if (written->form != Form::ordinary || written->role == Role::none) return left_to_the_reader;
    const chess::Move move{.to = written->to, .role = written->role, .promotion = written->promotion};
    if (move.role == Role::pawn) return pawn_entry(*written, move, side);
    if (move.promotion != Role::none) return left_to_the_reader;
    return entry_of(move, move.to, reach(move.role, move.to) & written->origins, written->claimed, 0);
}

/// Only a word that means the same wherever it stands has a meaning here.
Entry read_word(std::string_view word, Side side) {
    using Kind = syntax::Token::Kind;
    syntax::Lexer lexer{word, 0, {.tagged = true}};
    const syntax::Token token = lexer.next();
    const bool whole = token.span.size() == word.size();
    const auto is_mark = [&](const syntax::Token& some) {
        return some.kind == Kind::nag && some.span.end == word.size() &&
               word.find_first_of("!?$", some.span.begin) == some.span.begin;
    };
    if (token.span.begin != 0) return left_to_the_reader;

    if (token.kind == Kind::number && whole && token.value > 0 &&
        (token.dots == 1 || (token.dots == 3 && side == Side::black)))
        return {.meaning = meaning::of(meaning::Kind::number) | (2 * static_cast<Bits>(token.value - 1) + index(side))};
    if (is_mark(token)) return {.meaning = meaning::of(meaning::Kind::glyph) | static_cast<Bits>(token.value)};
    if (token.kind == Kind::result && token.word == word && syntax::closes_everywhere(word, {}))
        return {.meaning = meaning::of(meaning::Kind::result)};
    if (token.kind != Kind::move || token.word != token.span.in(word)) return left_to_the_reader;

    Entry entry = move_entry(token.word, side);
    if (meaning::kind_of(entry.meaning) != meaning::Kind::move) return entry;
    entry.meaning |= bit_if(is_bare_san(token.word, entry.meaning), meaning::verbatim);
    if (whole) return entry;
    const syntax::Token mark = lexer.next();
    if (!is_mark(mark) || mark.span.begin != token.span.end || word[mark.span.begin] == '$') return left_to_the_reader;
    entry.meaning |= meaning::of(meaning::Kind::marked_move) | static_cast<Bits>(mark.value) << meaning::mark_at |
                     Bits{token.span.end} << meaning::size_at;
    return entry;
}

}  // namespace

const Entry& WordCache::find_further(std::uint64_t key, std::string_view word, unsigned side) {
    if (entries_.size() > slots_.size() / 2) {
        slots_ = {};
        entries_.resize(1);
    }
    std::size_t slot = slot_of(key);
    while (slots_[slot] != 0 && entries_[slots_[slot]].key != key) slot = (slot + 1) % slots_.size();
    if (slots_[slot] == 0) {
        slots_[slot] = static_cast<std::uint16_t>(entries_.size());
        entries_.push_back(read_word(word, static_cast<Side>(side)));
        entries_.back().key = key;
    }
    return entries_[slots_[slot]];
}

}  // namespace movetext::reader::screen
