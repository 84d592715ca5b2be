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
    Forks(const Movetext& movetext, std::size_t first_row) : movetext_{movetext}, first_row_{first_row} {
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
        for (const auto& [its_row, orders] : std::span{orders_}.first(last_order_ + 1)) at(its_row) |= orders;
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
    struct Order {
        std::size_t row;
        Cell orders;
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
    std::array<Order, most_words + 1> orders_;
};

/// A word, and the entry that is nearly always its own.
struct Lookup {
    std::uint64_t key;
    const WordCache::Entry* entry;
};

/// False if a word is too long. Fetching all entries before any is needed keeps many of them on their way at once.
template <bool has_comments>
HWY_INLINE bool look_up(const char* text, const Bounds& bounds, const WordCache& cache, std::span<Lookup> words) {
    const WordCache::Entry* const entries = cache.entries();
    std::size_t sizes = 0;
#pragma GCC unroll 2
    for (std::size_t index = 0; index < words.size(); ++index) {
        const std::size_t end = bounds.ends[index];
        const std::size_t size = has_comments && text[end - 1] == '}' ? 1 : end - bounds.begins[index];
        const std::uint64_t key = WordCache::key_of(text + end, size);
        words[index] = {key, entries + WordCache::slot_of(key)};
        __builtin_prefetch(words[index].entry);
        sizes |= size;
    }
    return sizes <= WordCache::longest_word;
}

template <bool makes_nodes>
HWY_INLINE Words read_words(const Movetext& movetext, WordCache& cache) {
    using record::Node;
    const char* const text = movetext.text.data() + movetext.at;
    const auto span = [first = movetext.at](std::size_t begin, std::size_t end) { return text::Span{first + begin, first + end}; };
    Bounds bounds;
    const std::size_t count = find_bounds<makes_nodes>(movetext.text.substr(movetext.at), bounds);

    std::array<Lookup, most_words> words;
    if (!look_up<makes_nodes>(text, bounds, cache, std::span{words}.first(count))) return {};
    Cell* const column = movetext.column;
    Node* node = movetext.nodes;
    std::size_t index = 0;
    std::size_t row = static_cast<std::size_t>(movetext.half_move) % 2;
    std::size_t first_half_move = row;
    if (movetext.takes_numbers) {
        for (; makes_nodes && index < count && text[bounds.begins[index]] == '{'; ++index)
            *node++ = Node{span(bounds.begins[index], bounds.ends[index]), Node::Kind::comment};
        first_half_move = static_cast<std::size_t>(movetext.half_move);
        if (index < count && cache.find(words[index].key).number_mask != 0)
            first_half_move = (cache.find(words[index++].key).number / lanes & ~1U) | row;
    }
    column[0] = 0;
    Forks forks{movetext, row};
    // The line's next half-move times `lanes`, and what has to be added to that for its place in the column.
    std::size_t at = first_half_move * lanes;
    std::size_t shift = row * lanes - at;
    std::uint32_t wrong_numbers = 0;

    for (; index < count; ++index) {
        const std::size_t begin = bounds.begins[index];
        const std::size_t end = bounds.ends[index];
        auto [key, word] = words[index];
        if (HWY_UNLIKELY(word->key != key || (makes_nodes && word->nodes > 1))) {
            if (wrong_numbers != 0) return {};
            row = (at + shift) / lanes;
            if (key == '(' || key == ')') {
                // The lexer may take a parenthesis for a part of the word before it, as in `e8(Q)`.
                const char before = (text + begin)[-1];
                if (key == '(' && !text::is_space(before) && before != ')' && before != '}') return {};
                if (makes_nodes) *node = Node{span(begin, end), key == '(' ? Node::Kind::open : Node::Kind::close};
                std::size_t offset = at / lanes - row;
                if (key == '(' ? !forks.open(row, offset, node) : !forks.close(row, offset, node)) return {};
                at = (row + offset) * lanes;
                shift = row * lanes - at;
                if (makes_nodes) ++node;
                continue;
            }
            word = &cache.find(key);
            if (word->key != key) {
                return {.plain = word->size != 0 && forks.finish(row),
                        .plies = at / lanes - first_half_move,
                        .rows = row,
                        .nodes = static_cast<std::size_t>(node - movetext.nodes),
                        .result = span(begin, end)};
            }
            if (makes_nodes && word->nodes > 1) {
                *node++ = Node{span(begin, begin + word->size), Node::Kind::move, static_cast<std::uint32_t>(at + shift)};
                *node++ = Node{span(begin + word->size, end), Node::Kind::glyph, word->glyph};
                column[at + shift] = word->move;
                at += lanes;
                continue;
            }
        }
        wrong_numbers |= (static_cast<std::uint32_t>(at) ^ word->number) & word->number_mask;
        column[at + shift] = word->move;
        if constexpr (makes_nodes) {
            *node =
                Node{span(begin, end), word->kind, static_cast<std::uint32_t>(word->step != 0 ? at + shift : word->glyph)};
            node += word->nodes;
        }
        at += word->step;
    }
    return {};
}

inline Words find_words(const Movetext& movetext, WordCache& cache) {
    if (movetext.at < sizeof(std::uint64_t)) return {};
    return movetext.nodes != nullptr ? read_words<true>(movetext, cache) : read_words<false>(movetext, cache);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
