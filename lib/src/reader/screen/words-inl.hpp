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

/// Where the reading of a game's words stands.
struct Progress {
    const Lookup* word;
    std::size_t cell;   ///< the place in the column for the line's next move
    std::size_t shift;  ///< what has to be added to that for its half-move, times `lanes`
    record::Node* node;
    std::uint32_t wrong_numbers = 0;
};

/// Goes on up to the first word that needs a closer look. There always is one.
template <bool makes_nodes>
HWY_NOINLINE void read_usual_words(const Movetext& movetext, const Bounds& bounds, const Lookup* first,
                                   Progress& progress) {
    auto [word, cell, shift, node, wrong_numbers] = progress;
    Cell* const column = movetext.column;
    const auto origin = static_cast<std::uint32_t>(movetext.at);
    for (auto index = static_cast<std::size_t>(word - first); word->entry->key == word->key; ++word, ++index) {
        const WordCache::Entry& entry = *word->entry;
        const std::size_t step = entry.step;
        wrong_numbers |= (static_cast<std::uint32_t>(cell + shift) ^ entry.number) & entry.number_mask;
        column[cell] = entry.move;
        if constexpr (makes_nodes) {
            const std::size_t nodes = entry.nodes;
            *node = record::Node{{origin + bounds.begins[index], origin + bounds.ends[index]},
                                 entry.kind,
                                 static_cast<std::uint32_t>(cell),
                                 entry.glyph};
            node += nodes;
        }
        cell += step;
    }
    progress = {word, cell, shift, node, wrong_numbers};
}

template <bool makes_nodes>
HWY_INLINE Words read_words(const Movetext& movetext, WordCache& cache) {
    using record::Node;
    const char* const text = movetext.text.data() + movetext.at;
    Bounds bounds;
    const std::size_t count = find_bounds<makes_nodes>(movetext.text.substr(movetext.at), bounds);
    std::array<Lookup, most_words + 1> words;
    if (!look_up<makes_nodes>(text, bounds, cache, std::span{words}.first(count))) return {};
    words[count] = {~std::uint64_t{0}, cache.entries()};

    const std::size_t first_row = static_cast<std::size_t>(movetext.half_move) % 2;
    Progress now{.word = words.data(), .cell = first_row * lanes, .node = movetext.nodes};
    const auto span_of_word = [&] {
        const auto index = static_cast<std::size_t>(now.word - words.data());
        return text::Span{movetext.at + bounds.begins[index], movetext.at + bounds.ends[index]};
    };
    std::size_t first_half_move = first_row;
    if (movetext.takes_numbers) {
        for (; makes_nodes && now.word->key == '}'; ++now.word) *now.node++ = Node{span_of_word(), Node::Kind::comment};
        first_half_move = static_cast<std::size_t>(movetext.half_move);
        if (now.word != &words[count] && cache.find(now.word->key).number_mask != 0)
            first_half_move = (cache.find(now.word++->key).number / lanes & ~1U) | first_row;
        now.shift = first_half_move * lanes - now.cell;
    }
    movetext.column[0] = 0;
    Forks forks{movetext, first_row};
    for (;;) {
        read_usual_words<makes_nodes>(movetext, bounds, words.data(), now);
        if (now.word == &words[count] || now.wrong_numbers != 0) return {};
        const std::uint64_t key = now.word->key;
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
            words[static_cast<std::size_t>(now.word - words.data())].entry = &entry;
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

inline Words find_words(const Movetext& movetext, WordCache& cache) {
    if (movetext.at < sizeof(std::uint64_t)) return {};
    return movetext.nodes != nullptr ? read_words<true>(movetext, cache) : read_words<false>(movetext, cache);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
