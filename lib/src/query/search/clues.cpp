#include "query/search/clues.hpp"

#include "games/notation/letters.hpp"
#include "query/search/pattern.hpp"

namespace movetext::query {
namespace {

std::uint64_t stirred(std::uint64_t hash, std::uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

void add_hash(StructureFilter& outline, std::uint64_t hash) {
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

/// Returns the hash of the material.
std::uint64_t add_men(StructureFilter& outline, const games::Position& position) {
    const games::Layout& layout = position.layout();
    std::array<int, 2 * 26> all_counts;
    const std::span counts{all_counts.data(), 2 * layout.pieces.size()};
    for (std::size_t at = 0; at < counts.size(); ++at) {
        const games::Side side = at % 2 == 0 ? games::Side::white : games::Side::black;
        counts[at] = position.cells_of(games::letter_for(side, layout.pieces[at / 2].letter)).count();
    }
    const std::uint64_t material = material_hash(layout, counts, true);
    add_hash(outline, material_hash(layout, counts, false));
    add_hash(outline, material);
    return material;
}

void add_pawns(StructureFilter& outline, const games::Position& position, std::uint64_t material) {
    std::uint64_t hash = stirred(material, 1);
    for (const games::PieceKind& kind : position.layout().pieces) {
        if (kind.shape != games::Shape::pawn) continue;
        for (const games::Side side : {games::Side::white, games::Side::black})
            hash = stirred(hash, position.cells_of(games::letter_for(side, kind.letter)).digest());
    }
    add_hash(outline, hash);
}

}  // namespace

void StructureFilter::add_material(const games::Layout& layout, std::span<const int> counts, bool with_pawns) {
    add_hash(*this, material_hash(layout, counts, false));
    if (with_pawns) add_hash(*this, material_hash(layout, counts, true));
}

void StructureFilter::add_position(const games::Position& position) {
    add_pawns(*this, position, add_men(*this, position));
}

LineSummary LineSummary::of(const record::Game& game, record::Walker& walker) {
    const games::Position& position = walker.start(game);
    LineSummary course{.first_men = count_men(position), .fewest_men = INT_MAX};
    std::uint64_t material = 0;
    const auto note = [&] {
        material = add_men(course.outline, position);
        add_pawns(course.outline, position, material);
        course.fewest_men = std::min(course.fewest_men, count_men(position));
    };
    note();
    // In chess, only these change the material, and only a move that resets the half-move clock changes the pawns.
    const bool is_chess = game.variant->orthodox && !game.variant->shuffled;
    walker.walk_on([&](const record::Ply& ply) {
        if (!is_chess || (ply.signs() & (games::sign::capture | games::sign::promotion | games::sign::illegal)) != 0) {
            note();
        } else if (position.quiet_plies() == 0) {
            add_pawns(course.outline, position, material);
        }
        if (walker.settle()) note();
    });
    return course;
}

PositionClue PositionClue::of(const games::Position& position) {
    PositionClue prospect{.fewest_men = count_men(position), .most_men = count_men(position)};
    prospect.outline.add_position(position);
    return prospect;
}

}  // namespace movetext::query
