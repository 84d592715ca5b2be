// The second pass: the cache says what each word means, and the moves go into the grid. Moves, numbers, glyphs and
// comments all take the same path, without a branch. kernels.cpp includes this once for each instruction set.

#include <hwy/highway.h>

#include <array>

#include "reader/screen/kernels.hpp"
#include "text/strings.hpp"

HWY_BEFORE_NAMESPACE();
namespace movetext::reader::screen::HWY_NAMESPACE {

/// Keeps track of a game's variations, and of the orders that they need.
class Forks {
public:
    Forks(const Movetext& movetext, std::size_t first_row, std::span<Order> orders)
        : movetext_{movetext}, first_row_{first_row}, orders_{orders} {
        orders_[0] = {first_row, cell::loads | movetext.start_slot << cell::slot_at};
    }

    /// Takes back the last move. `offset` makes a row the half-move that its number has to name.
    bool open(std::size_t& row, std::size_t offset, record::Node* node) {
        if (row == first_row_ || depth_ == most_depth) return false;
        if (orders_[last_order_].row != --row)
            orders_[++last_order_] = {row, cell::saves | (movetext_.free_slots + depth_) << cell::slot_at};
        forks_[depth_++] = {first_row_, at(row), row + offset, orders_[last_order_].orders >> cell::slot_at,
                            node,       nullptr};
        if (node != nullptr) {
            record::Node* move = node - 1;
            while (move->kind != record::Node::Kind::move)
                move -= move->kind == record::Node::Kind::close ? move->value + 1 : 1;
            forks_[depth_ - 1].replaced_node = move;
        }
        first_row_ = row;
        return true;
    }

    /// Puts that move back, after the variation.
    bool close(std::size_t& row, std::size_t& offset, record::Node* node) {
        if (row == first_row_ || depth_ == 0) return false;
        const Fork& fork = forks_[--depth_];
        if (node != nullptr) at(row - 1) |= cell::ends_line;
        for (std::size_t inner = first_row_; depth_ == 0 && inner < row; ++inner) at(inner) |= cell::in_variation;
        if ((row - fork.half_move) % 2 != 0) at(row++) = 0;
        orders_[++last_order_] = {row, cell::loads | fork.slot << cell::slot_at};
        at(row) = fork.replaced;
        offset = fork.half_move - row++;
        first_row_ = fork.first_row;
        if (node == nullptr) return true;
        fork.replaced_node->value = static_cast<std::uint32_t>((row - 1) * lanes);
        fork.open->value = node->value = static_cast<std::uint32_t>(node - fork.open);
        return opens_with_move(fork.open + 1);
    }

    bool finish(std::size_t row) {
        if (row == first_row_ || depth_ > 0) return false;
        for (const auto& [its_row, orders] : orders_.first(last_order_ + 1)) at(its_row) |= orders;
        at(row - 1) |= cell::ends_game;
        return movetext_.nodes == nullptr || opens_with_move(movetext_.nodes);
    }

private:
    struct Fork {
        std::size_t first_row;  ///< of the outer line
        Cell replaced;
        std::size_t half_move;
        std::size_t slot;
        record::Node* open;
        record::Node* replaced_node;
    };

    Cell& at(std::size_t row) const { return movetext_.column[row * lanes]; }

    /// The reader moves a glyph that stands before a line's first move.
    static bool opens_with_move(const record::Node* node) {
        while (node->kind == record::Node::Kind::comment) ++node;
        return node->kind == record::Node::Kind::move;
    }

    const Movetext& movetext_;
    std::size_t first_row_;  ///< of the line at hand
    std::size_t depth_ = 0;
    std::size_t last_order_ = 0;
    std::array<Fork, most_depth> forks_;
    std::span<Order> orders_;
};

/// False if a word is too long. After the last word comes a key that no entry has.
template <bool has_comments>
HWY_INLINE bool look_up(const char* text, const Bounds& bounds, std::size_t count, Lookups& words) {
    const hn::Rebind<Offset, D> offsets;
    const hn::Rebind<std::uint32_t, D> halves;
    const hn::Repartition<std::uint32_t, D> pairs;
    const V factors = all(std::uint64_t{WordCache::high_factor} << 32U | WordCache::low_factor);
    V sizes = hn::Zero(D{});
    for (std::size_t word = 0; word < count; word += width) {
        const auto widened = [&](const Offset* first) HWY_ATTR {
            return only_if(hn::FirstN(D{}, count - word),
                           hn::PromoteTo(D{}, hn::PromoteTo(halves, hn::LoadU(offsets, first))));
        };
        const V end = widened(&bounds.ends[word]);
        const V last_eight = hn::GatherOffset(D{}, reinterpret_cast<const std::uint64_t*>(text - 8),
                                              hn::BitCast(hn::RebindToSigned<D>{}, end));
        V size = end - widened(&bounds.begins[word]);
        if (has_comments) size = either(hn::Eq(hn::ShiftRight<56>(last_eight), all('}')), all(1), size);
        sizes = sizes | size;
        const V key = last_eight >> (all(64) - hn::ShiftLeft<3>(size));
        const V products = hn::BitCast(D{}, hn::BitCast(pairs, key) * hn::BitCast(pairs, factors));
        const V slot = hn::ShiftRight<64 - WordCache::slot_bits>(products + hn::ShiftLeft<32>(products));
        hn::Store(key, D{}, &words.keys[word]);
        hn::Store(hn::ShiftLeft<std::countr_zero(sizeof(WordCache::Entry))>(slot), D{}, &words.offsets[word]);
    }
    words.keys[count] = ~std::uint64_t{0};
    std::fill_n(&words.offsets[count], Lookups::ahead + 1, 0);
    return !in_any_lane(meet(sizes, all(~WordCache::longest_word)));
}

/// Where the reading of a game's words stands.
struct Progress {
    std::size_t word = 0;
    std::size_t cell;   ///< the place in the column for the line's next move
    std::size_t shift;  ///< what has to be added to that for its half-move, times `lanes`
    record::Node* node;
};

/// Goes on up to the first word that needs a closer look, or is a wrong number. There always is one.
template <bool makes_nodes>
HWY_NOINLINE void read_usual_words(const Movetext& movetext, const Bounds& bounds, const Lookups& words,
                                   const WordCache& cache, Progress& progress) {
    auto [word, cell, shift, node] = progress;
    const char* const entries = reinterpret_cast<const char*>(cache.entries());
    Cell* const column = movetext.column;
    const auto origin = static_cast<std::uint32_t>(movetext.at);
    for (;; ++word) {
        __builtin_prefetch(entries + words.offsets[word + Lookups::ahead]);
        const auto& entry = *reinterpret_cast<const WordCache::Entry*>(entries + words.offsets[word]);
        if (HWY_UNLIKELY(entry.key != words.keys[word] || entry.contradicts(cell + shift))) break;
        const std::size_t step = entry.step;
        column[cell] = entry.move;
        if constexpr (makes_nodes) {
            const std::size_t nodes = entry.nodes;
            *node = record::Node{{origin + bounds.begins[word], origin + bounds.ends[word]},
                                 entry.kind,
                                 static_cast<std::uint32_t>(cell),
                                 entry.glyph};
            node += nodes;
        }
        cell += step;
    }
    progress = {word, cell, shift, node};
}

template <bool makes_nodes>
HWY_INLINE Words read_words(const Movetext& movetext, WordCache& cache, Scratch& scratch) {
    using record::Node;
    const char* const text = movetext.text.data() + movetext.at;
    const Bounds& bounds = scratch.bounds;
    const std::size_t count = find_bounds<makes_nodes>(movetext.text.substr(movetext.at), scratch);
    Lookups& words = scratch.words;
    if (!look_up<makes_nodes>(text, bounds, count, words)) return {};

    const std::size_t first_row = static_cast<std::size_t>(movetext.half_move) % 2;
    Progress now{.cell = first_row * lanes, .node = movetext.nodes};
    const auto span_of_word = [&] {
        return text::Span{movetext.at + bounds.begins[now.word], movetext.at + bounds.ends[now.word]};
    };
    std::size_t first_half_move = first_row;
    if (movetext.takes_numbers) {
        for (; makes_nodes && words.keys[now.word] == '}'; ++now.word)
            *now.node++ = Node{span_of_word(), Node::Kind::comment};
        first_half_move = static_cast<std::size_t>(movetext.half_move);
        if (now.word < count && cache.find(words.keys[now.word]).number_mask != 0)
            first_half_move = (cache.find(words.keys[now.word++]).number / lanes & ~1U) | first_row;
        now.shift = first_half_move * lanes - now.cell;
    }
    movetext.column[0] = 0;
    Forks forks{movetext, first_row, scratch.orders};
    for (;;) {
        read_usual_words<makes_nodes>(movetext, bounds, words, cache, now);
        if (now.word == count) return {};
        const std::uint64_t key = words.keys[now.word];
        const text::Span span = span_of_word();
        std::size_t row = now.cell / lanes;
        if (key == '(' || key == ')') {
            // The lexer may take a parenthesis for a part of the word before it, as in `e8(Q)`.
            const char before = movetext.text[span.begin - 1];
            if (key == '(' && !text::is_space(before) && before != ')' && before != '}') return {};
            if (makes_nodes) *now.node = Node{span, key == '(' ? Node::Kind::open : Node::Kind::close};
            std::size_t offset = (now.cell + now.shift) / lanes - row;
            if (key == '(' ? !forks.open(row, offset, now.node) : !forks.close(row, offset, now.node)) return {};
            now = {now.word + 1, row * lanes, offset * lanes, makes_nodes ? now.node + 1 : nullptr};
            continue;
        }
        const WordCache::Entry& entry = cache.find(key);
        if (entry.key == key) {
            if (entry.contradicts(now.cell + now.shift)) return {};
            words.offsets[now.word] = static_cast<std::size_t>(&entry - cache.entries()) * sizeof entry;
        } else if (entry.move != 0) {
            if constexpr (makes_nodes) {
                *now.node++ =
                    Node{{span.begin, span.begin + entry.size}, Node::Kind::move, static_cast<std::uint32_t>(now.cell)};
                *now.node++ = Node{{span.begin + entry.size, span.end}, Node::Kind::glyph, 0, entry.glyph};
            }
            movetext.column[std::exchange(now.cell, now.cell + lanes)] = entry.move;
            ++now.word;
        } else {
            return {.plain = entry.size != 0 && forks.finish(row),
                    .plies = (now.cell + now.shift) / lanes - first_half_move,
                    .rows = row,
                    .nodes = static_cast<std::size_t>(now.node - movetext.nodes),
                    .result = span};
        }
    }
}

inline Words find_words(const Movetext& movetext, WordCache& cache, Scratch& scratch) {
    if (movetext.at < sizeof(std::uint64_t)) return {};
    return movetext.nodes != nullptr ? read_words<true>(movetext, cache, scratch)
                                     : read_words<false>(movetext, cache, scratch);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
