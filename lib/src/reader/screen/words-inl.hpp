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
    Forks(const Movetext& movetext, std::size_t first_row) : movetext_{movetext}, line_{first_row} {
        orders_[0] = {first_row, cell::loads | movetext.start_slot << cell::slot_at};
    }

    /// Takes back the last move. `offset` makes a row the half-move that its number has to name.
    bool open(std::size_t& row, std::size_t offset, record::Node* node) {
        if (row == line_.first_row || depth_ == most_depth) return false;
        if (orders_[last_order_].row != --row)
            orders_[++last_order_] = {row, cell::saves | (movetext_.free_slots + depth_) << cell::slot_at};
        forks_[depth_++] = {line_, at(row), row + offset, orders_[last_order_].orders >> cell::slot_at, node, nullptr};
        if (node != nullptr) {
            record::Node* move = node - 1;
            while (move->kind != record::Node::Kind::move)
                move -= move->kind == record::Node::Kind::close ? move->value + 1 : 1;
            forks_[depth_ - 1].replaced_node = move;
        }
        line_ = {row};
        return true;
    }

    /// Puts that move back, after the variation.
    bool close(std::size_t& row, std::size_t& offset, record::Node* node) {
        if (row == line_.first_row || depth_ == 0) return false;
        const Fork& fork = forks_[--depth_];
        if (node != nullptr) at(row - 1) |= cell::ends_line;
        for (std::size_t inner = line_.first_row; depth_ == 0 && inner < row; ++inner) at(inner) |= cell::in_variation;
        if ((row - fork.half_move) % 2 != 0) at(row++) = 0;
        orders_[++last_order_] = {row, cell::loads | fork.slot << cell::slot_at};
        at(row) = fork.replaced;
        offset = fork.half_move - row++;
        line_ = fork.outer;
        if (node == nullptr) return true;
        fork.replaced_node->value = static_cast<std::uint32_t>(row - 1);
        fork.open->value = node->value = static_cast<std::uint32_t>(node - fork.open);
        return opens_with_move(fork.open + 1);
    }

    bool finish(std::size_t row) {
        if (row == line_.first_row || depth_ > 0) return false;
        for (const auto& [its_row, orders] : std::span{orders_}.first(last_order_ + 1))
            at(its_row) = (at(its_row) & ((Cell{1} << cell::slot_at) - 1)) | orders;
        at(row - 1) |= cell::ends_game;
        return movetext_.nodes == nullptr || opens_with_move(movetext_.nodes);
    }

private:
    struct Line {
        std::size_t first_row;
    };
    struct Fork {
        Line outer;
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
    Line line_;
    std::size_t depth_ = 0;
    std::size_t last_order_ = 0;
    std::array<Fork, most_depth> forks_;
    std::array<Order, most_words + 1> orders_;
};

/// The half-move that a game's first word names, if that is a number; else the game's own.
inline std::size_t take_first_number(const Movetext& movetext, const Bounds& bounds, std::size_t count, WordCache& cache,
                                     std::size_t& index) {
    const auto own = static_cast<std::size_t>(movetext.half_move);
    if (index == count || bounds.ends[index] - bounds.begins[index] > WordCache::longest_word) return own;
    const Cell meaning =
        cache.find(WordCache::key_of(movetext.text.data() + bounds.ends[index], bounds.ends[index] - bounds.begins[index]));
    if ((meaning >> cell::number_mask_at & 0x80) == 0) return own;
    ++index;
    return (meaning >> cell::value_at & ~Cell{1}) | own % 2;
}

template <bool makes_nodes>
HWY_INLINE Words read_words(const Movetext& movetext, WordCache& cache) {
    using record::Node;
    const char* const text = movetext.text.data();
    Bounds bounds;
    const std::size_t count = find_bounds<makes_nodes>(movetext.text, movetext.at, bounds);

    const WordCache::Entry* const entries = cache.entries();
    Cell* const column = movetext.column;
    Node* node = movetext.nodes;
    std::size_t index = 0;
    std::size_t row = static_cast<std::size_t>(movetext.half_move) % 2;
    std::size_t first_half_move = row;
    if (movetext.takes_numbers) {
        for (; makes_nodes && index < count && text[bounds.begins[index]] == '{'; ++index)
            *node++ = Node{{bounds.begins[index], bounds.ends[index]}, Node::Kind::comment};
        first_half_move = take_first_number(movetext, bounds, count, cache, index);
    }
    std::size_t offset = first_half_move - row;
    column[0] = 0;
    Forks forks{movetext, row};

    for (std::size_t doubts = 0; index < count; ++index) {
        const std::size_t begin = bounds.begins[index];
        const std::size_t end = bounds.ends[index];
        const std::size_t size = makes_nodes && text[end - 1] == '}' ? 1 : end - begin;
        const std::uint64_t key = WordCache::key_of(text + end, size);
        const WordCache::Entry& entry = entries[WordCache::slot_of(key)];
        Cell meaning = entry.meaning;
        doubts |= size / (WordCache::longest_word + 1);

        if (HWY_UNLIKELY(((entry.key ^ key) | (meaning & (cell::special | (makes_nodes ? cell::marked : 0)))) != 0)) {
            if (doubts != 0) return {};
            if (key == '(' || key == ')') {
                // The lexer may take a parenthesis for a part of the word before it, as in `e8(Q)`.
                const char before = text[begin - 1];
                if (key == '(' && !text::is_space(before) && before != ')' && before != '}') return {};
                if (makes_nodes) *node = Node{{begin, end}, key == '(' ? Node::Kind::open : Node::Kind::close};
                std::size_t next_row = row;
                std::size_t next_offset = offset;
                if (key == '(' ? !forks.open(next_row, offset, node) : !forks.close(next_row, next_offset, node)) return {};
                row = next_row;
                offset = next_offset;
                if (makes_nodes) ++node;
                continue;
            }
            meaning = cache.find(key);
            if ((meaning & cell::special) != 0) {
                return {.plain = (meaning & cell::ends_game) != 0 && forks.finish(row),
                        .plies = row + offset - first_half_move,
                        .rows = row,
                        .nodes = static_cast<std::size_t>(node - movetext.nodes),
                        .result = {begin, end}};
            }
            if (makes_nodes && (meaning & cell::marked) != 0) {
                const std::size_t mark = begin + (meaning >> (cell::value_at + 8));
                *node++ = Node{{begin, mark}, Node::Kind::move, static_cast<std::uint32_t>(row)};
                *node++ = Node{{mark, end}, Node::Kind::glyph, static_cast<std::uint8_t>(meaning >> cell::value_at)};
                column[row++ * lanes] = meaning;
                continue;
            }
        }
        const std::size_t moves = meaning >> cell::is_move_at & 1U;
        const auto number_mask = static_cast<std::size_t>(static_cast<std::int8_t>(meaning >> cell::number_mask_at));
        doubts |= ((row + offset) ^ meaning >> cell::value_at) & number_mask;
        column[row * lanes] = meaning;
        if constexpr (makes_nodes) {
            static_assert(Node::Kind::move == Node::Kind{0} && Node::Kind::comment == Node::Kind{2} &&
                          Node::Kind::glyph == Node::Kind{4});
            const std::size_t note = meaning >> cell::note_at & 3U;
            *node = Node{{begin, end},
                         static_cast<Node::Kind>((note + 1) & 6U),
                         static_cast<std::uint32_t>((meaning >> cell::value_at) + row * moves)};
            node += (moves | note) & 1U;
        }
        row += moves;
    }
    return {};
}

inline Words find_words(const Movetext& movetext, WordCache& cache) {
    if (movetext.at < sizeof(std::uint64_t)) return {};
    return movetext.nodes != nullptr ? read_words<true>(movetext, cache) : read_words<false>(movetext, cache);
}

}  // namespace movetext::reader::screen::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
