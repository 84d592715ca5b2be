#include "query/outline.hpp"

#include "games/letters.hpp"
#include "query/men.hpp"

namespace movetext::query {
namespace {

std::uint64_t stirred(std::uint64_t hash, std::uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

void add_hash(Outline& outline, std::uint64_t hash) {
    for (const int shift : {56, 48}) outline.bits[hash >> shift >> 6 & 3U] |= std::uint64_t{1} << (hash >> shift & 63U);
}

std::uint64_t material_hash(const games::Layout& layout, std::span<const int> counts, bool with_pawns) {
    std::uint64_t hash = with_pawns ? 1 : 2;
    for (std::size_t at = 0; at < counts.size(); ++at) {
        if (with_pawns || layout.pieces[at / 2].shape != games::Shape::pawn)
            hash = stirred(hash, static_cast<std::uint64_t>(counts[at]) << 8);
    }
    return hash;
}

}  // namespace

void Outline::add_material(const games::Layout& layout, std::span<const int> counts, bool with_pawns) {
    add_hash(*this, material_hash(layout, counts, false));
    if (with_pawns) add_hash(*this, material_hash(layout, counts, true));
}

void Outline::add_position(const games::Position& position) {
    const games::Layout& layout = position.layout();
    std::array<int, 2 * 26> all_counts{};
    const std::span counts{all_counts.data(), 2 * layout.pieces.size()};
    std::uint64_t pawns = 0;
    for (std::size_t at = 0; at < counts.size(); ++at) {
        const games::PieceKind& kind = layout.pieces[at / 2];
        const games::CellSet cells =
            position.cells_of(games::letter_for(at % 2 == 0 ? games::Side::white : games::Side::black, kind.letter));
        counts[at] = cells.count();
        if (kind.shape != games::Shape::pawn) continue;
        for (const games::Cell cell : cells) pawns = stirred(pawns, static_cast<std::uint64_t>(cell) + 1);
    }
    add_material(layout, counts, false);
    const std::uint64_t material = material_hash(layout, counts, true);
    add_hash(*this, material);
    add_hash(*this, stirred(material, pawns));
}

Course Course::of(const record::Game& game, record::Walker& walker) {
    const games::Position& position = walker.start(game);
    Course course{.first_men = count_men(position), .fewest_men = INT_MAX};
    const auto note = [&] {
        course.outline.add_position(position);
        course.fewest_men = std::min(course.fewest_men, count_men(position));
    };
    note();
    // In chess, only a move that resets the half-move clock changes the material or the pawns.
    const bool is_chess = game.variant->orthodox && !game.variant->shuffled;
    walker.walk_on([&](const record::Ply& /*ply*/) {
        if (!is_chess || position.quiet_plies() == 0) note();
        if (walker.settle()) note();
    });
    return course;
}

Prospect Prospect::of(const games::Position& position) {
    Prospect prospect{.fewest_men = count_men(position), .most_men = count_men(position)};
    prospect.outline.add_position(position);
    return prospect;
}

}  // namespace movetext::query
