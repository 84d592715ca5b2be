#include "reader/recorder.hpp"

#include "text/unicode.hpp"

namespace movetext::reader {
namespace {

/// Most games are shorter, so their moves are never moved.
constexpr std::size_t usual_plies = 128;

void comments_from_windows_1252(record::Line& line) {
    for (std::string& comment : line.comments) comment = text::from_windows_1252(comment);
    for (record::Move& move : line.moves) {
        if (!move.notes) continue;
        for (std::string& comment : move.notes.edit().comments) comment = text::from_windows_1252(comment);
        for (record::Line& variation : move.notes.edit().variations) comments_from_windows_1252(variation);
    }
}

std::vector<std::string> captured_squares(const games::Position& position) {
    std::vector<std::string> names;
    const games::Trace trace = position.trace_at(position.steps());
    if (trace.captured.empty()) return names;
    const auto layout = position.diagram().layout;
    for (const games::Cell cell : trace.captured) names.push_back(layout->name(cell));
    return names;
}

}  // namespace

void Recorder::begin(const games::Variant& variant) {
    spelling_ = options_.notation.empty() ? std::nullopt : variant.notation(options_.notation);
    if (spelling_ == games::Notation::standard) spelling_.reset();
    lists_captures_ = variant.lists_captures;
    main_line_ = {};
    open_lines_.assign(1, &main_line_);
    early_nags_.clear();
}

void Recorder::move(const games::Position& position, int half_move, games::Side side) {
    const std::size_t step = position.steps();
    std::vector<record::Move>& moves = open_lines_.back()->moves;
    if (moves.empty() && open_lines_.size() == 1) moves.reserve(usual_plies);
    record::Move& move = moves.emplace_back();
    move.half_move = half_move;
    move.side = side;
    position.write_move(step, games::Notation::standard, move.san);
    if (options_.coordinates) position.write_move(step, games::Notation::coordinates, move.uci);
    if (spelling_) position.write_move(step, *spelling_, move.notes.edit().spelled);
    if (options_.fens) move.notes.edit().fen = position.fen();
    if (lists_captures_ && (position.signs_at(step) & games::sign::capture) != 0) {
        move.notes.edit().captured = captured_squares(position);
    }
    if (!early_nags_.empty()) move.notes.edit().nags.swap(early_nags_);
}

void Recorder::comment(std::string words) {
    if (words.empty()) return;
    record::Line& line = *open_lines_.back();
    if (line.moves.empty()) return line.comments.push_back(std::move(words));
    record::Notes& notes = line.moves.back().notes.edit();
    notes.comments.push_back(std::move(words));
    if (!notes.variations.empty()) ++notes.variations.back().followed_by;
}

void Recorder::nag(int value) {
    record::Line& line = *open_lines_.back();
    (line.moves.empty() ? early_nags_ : line.moves.back().notes.edit().nags).push_back(static_cast<record::Nag>(value));
}

void Recorder::set_up(std::string fen) {
    record::Line& line = *open_lines_.back();
    (line.moves.empty() ? line.set_up : line.moves.back().notes.edit().set_up) = std::move(fen);
}

void Recorder::open() {
    open_lines_.push_back(&open_lines_.back()->moves.back().notes.edit().variations.emplace_back());
}

void Recorder::close() {
    flush_nags();
    open_lines_.pop_back();
}

/// A line with no move has nothing to hang a NAG on.
void Recorder::flush_nags() {
    for (const int nag : early_nags_) comment("$" + std::to_string(nag));
    early_nags_.clear();
}

record::Line Recorder::finish(bool utf8) {
    flush_nags();
    record::Line line = std::move(main_line_);
    if (!utf8) comments_from_windows_1252(line);
    return line;
}

}  // namespace movetext::reader
