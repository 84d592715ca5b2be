#include "formats/html/commentary.hpp"

#include <cmath>

#include "render/captions.hpp"
#include "render/marks.hpp"
#include "render/prose.hpp"

namespace movetext::formats {
namespace {

/// From -1 to 1. The curve flattens, as a further pawn means less the more one side leads.
double lead_of(const record::Evaluation& evaluation) {
    if (evaluation.mate) return evaluation.value > 0 ? 1 : -1;
    constexpr double clear_win = 500;
    return std::round(std::tanh(evaluation.value / clear_win) * 100) / 100;
}

void write_drawn(const record::Commentary& commentary, const games::Layout& layout, text::JsonOutput& json) {
    json.key("drawn").begin_array();
    for (const render::Mark& mark : render::marks_of(commentary, layout)) {
        json.begin_object();
        json.key("color").text({&mark.color, 1});
        write_cells("cells", mark.cells, json);
        json.end_object();
    }
    json.end_array();
}

}  // namespace

void write_commentary(const record::Commentary& commentary, const games::Layout& layout, text::JsonOutput& json) {
    json.texts("comments", render::plain_prose(commentary.prose).comments);
    if (commentary.clock) json.key("clock").text(render::clock_caption(*commentary.clock));
    if (const auto& evaluation = commentary.evaluation) {
        json.key("evaluation").text(render::evaluation_caption(*evaluation));
        // "Mate in 0" does not say who is mated; the graph then keeps its height.
        if (!evaluation->mate || evaluation->value != 0) json.key("lead").real(lead_of(*evaluation));
    }
    if (!commentary.arrows.empty() || !commentary.squares.empty()) write_drawn(commentary, layout, json);
}

void write_cells(std::string_view key, std::span<const games::Cell> cells, text::JsonOutput& json) {
    if (cells.empty()) return;
    json.key(key).begin_array();
    for (const games::Cell cell : cells) json.integer(cell);
    json.end_array();
}

}  // namespace movetext::formats
