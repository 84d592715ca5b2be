#include <fmt/format.h>

#include <algorithm>

#include "reader/refusal.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"
#include "tools/repair/moves/search.hpp"
#include "tools/repair/stages.hpp"

namespace movetext::repair {
namespace {

/// A reading is clearly best if it is this likely.
constexpr double clear_chance = 0.9;
constexpr std::size_t most_readings_listed = 5;

/// The first line with a refused move, with the position at its start. A line comes before its variations.
std::optional<Line> find_broken_line(const Sheet& sheet, const Line& line, games::Position& position) {
    const std::size_t start = position.steps();
    const bool whole = play_line(position, line) == line.size();
    position.rewind(start);
    if (!whole) return line;
    for (const Entry& entry : line) {
        for (const record::Line& variation : entry.variations) {
            if (auto broken = find_broken_line(sheet, sheet.entries_of(variation), position)) return broken;
        }
        play_entry(position, entry);
    }
    position.rewind(start);
    return std::nullopt;
}

/// Some draughts sites write each jump as a move of its own. No reply starts where a jump ended, so there is no doubt.
std::optional<Slip> join_jumps(const Line& line, games::Position& position) {
    if (!position.variant().has_serial_jumps) return std::nullopt;
    const std::size_t start = position.steps();
    const std::size_t first = play_line(position, line);
    std::string path = line[first].word;
    std::size_t next = first + 1;
    for (; next < line.size(); ++next) {
        const std::string& jump = line[next].word;
        const std::size_t end = path.find_last_of("x:");
        const std::size_t sign = jump.find_first_of("x:");
        if (end == std::string::npos || sign == std::string::npos || path.substr(end + 1) != jump.substr(0, sign))
            break;
        path += jump.substr(sign);
    }
    const bool joined = next > first + 1 && position.play(path).legal();
    position.rewind(start);
    return joined ? std::optional{Slip{first, next - first, {path}}} : std::nullopt;
}

Finish finish_of(const Draft& draft) {
    return {draft.game().result, text::parse_count(reader::said(reader::KnownTags{draft.game()}.ply_count))};
}

/// Turns the slips of one line into words and into edits.
class Scribe {
public:
    Scribe(Draft& draft, const Line& line, const Spelling& spelling, const games::Position& start)
        : draft_{draft}, line_{line}, spelling_{spelling}, start_{start.clone()} {}

    std::vector<std::string> describe(const std::vector<Slip>& slips) const {
        std::vector<std::string> phrases;
        const auto position = start_->clone();
        for (std::size_t at = 0; const Slip& slip : slips) {
            while (at < slip.at) play_entry(*position, line_[at++]);
            const std::string numbered = reader::numbered_move(position->half_move(), played(slip));
            phrases.push_back(slip.moves.empty()  ? fmt::format("{} was not played", written(slip))
                              : slip.removed == 0 ? fmt::format("{} was left out", numbered)
                                                  : fmt::format("{} for {}", numbered, written(slip)));
            for (const std::string& move : slip.moves) position->play(move);
            at += slip.removed;
        }
        return phrases;
    }

    void write(const std::vector<Slip>& slips) {
        Edits edits = edits_to(draft_.text());
        const std::vector<std::string> phrases = describe(slips);
        for (std::size_t i = 0; i < slips.size(); ++i) {
            edit(slips[i], edits);
            draft_.tell(line_[slips[i].at].span.begin, phrases[i]);
            draft_.moves_shifted |= slips[i].removed != slips[i].moves.size();
        }
        draft_.apply(edits);
    }

private:
    std::string played(const Slip& slip) const {
        std::vector<std::string> words;
        words.reserve(slip.moves.size());
        for (const std::string& move : slip.moves) words.push_back(spelling_.typeset(move));
        return text::join(words, " ");
    }

    std::string written(const Slip& slip) const {
        std::vector<std::string> words;
        words.reserve(slip.removed);
        for (std::size_t i = 0; i < slip.removed; ++i) words.emplace_back(line_[slip.at + i].span.in(draft_.text()));
        return text::join(words, " ");
    }

    void edit(const Slip& slip, Edits& edits) const {
        const Entry& entry = line_[slip.at];
        if (slip.removed == 0) {
            return edits.insert(entry.span.begin, fmt::format("{} {} ", played(slip), remark("was left out")));
        }
        if (slip.moves.empty()) {
            if (entry.number) edits.remove(entry.number->span);
            edits.replace(entry.span, remark("dropped " + written(slip)));
        } else {
            edits.replace(entry.span, played(slip));
            remark_after(entry.span.end, "was " + written(slip), edits);
        }
        for (std::size_t at = slip.at + 1; at < slip.at + slip.removed; ++at) {
            if (line_[at].number) edits.remove(line_[at].number->span);
            edits.remove(line_[at].span);
        }
    }

    Draft& draft_;
    const Line& line_;
    const Spelling& spelling_;
    std::unique_ptr<games::Position> start_;
};

std::vector<std::string> doubts_about(const std::vector<Reading>& readings, const Scribe& scribe) {
    if (readings.empty()) return {"not mended: no likely slip lets the rest of the line replay"};
    std::vector<std::string> doubts{"not mended: no reading is clearly best"};
    for (std::size_t i = 0; i < std::min(readings.size(), most_readings_listed); ++i) {
        doubts.push_back(fmt::format("candidate ({:.0f}%): {}", 100 * readings[i].chance,
                                     text::as_utf8(text::join(scribe.describe(readings[i].slips), ", "))));
    }
    if (readings.size() > most_readings_listed) {
        doubts.push_back("and " + text::counted(readings.size() - most_readings_listed, "more candidate"));
    }
    return doubts;
}

}  // namespace

bool mend_moves(Draft& draft) {
    const Sheet sheet{draft};
    const Line main_line = sheet.entries_of(draft.game().main_line());
    const auto position = draft.start();
    const int dialect = likely_dialect(main_line, *position, draft.game().dialect);
    const Spelling spelling{sheet, main_line, draft.text(), *position, dialect};
    const auto line = find_broken_line(sheet, main_line, *position);
    if (!line) return false;

    Scribe scribe{draft, *line, spelling, *position};
    if (const auto joined = join_jumps(*line, *position)) {
        scribe.write({*joined});
        return true;
    }
    const Finish finish = line->front().span.begin == main_line.front().span.begin ? finish_of(draft) : Finish{};
    const std::vector<Reading> readings = find_readings(sheet, *line, *position, spelling, finish, draft.budget);
    if (draft.budget.exhausted() || readings.empty() || readings.front().chance < clear_chance) {
        draft.doubts = doubts_about(readings, scribe);
        return false;
    }
    scribe.write(readings.front().slips);
    return true;
}

}  // namespace movetext::repair
