#include "record/commands.hpp"

#include <algorithm>
#include <cstdlib>

#include "text/buffer.hpp"
#include "text/scan.hpp"
#include "text/strings.hpp"

namespace movetext::record {
namespace {

std::size_t count_digits(std::string_view text) {
    std::size_t digits = 0;
    while (digits < text.size() && text::is_digit(text[digits])) ++digits;
    return digits;
}

/// A decimal number in units of 1/1000; further digits are dropped.
std::optional<std::int64_t> parse_thousandths(std::string_view number) {
    const std::size_t dot = count_digits(number);
    const auto whole = text::parse_count(number.substr(0, dot));
    if (!whole || (dot < number.size() && number[dot] != '.')) return std::nullopt;
    std::int64_t value = *whole * std::int64_t{1000};
    int unit = 100;
    for (const char digit : number.substr(std::min(dot + 1, number.size()))) {
        if (!text::is_digit(digit)) return std::nullopt;
        value += (digit - '0') * unit;
        unit /= 10;
    }
    return value;
}

/// `command` is what stands between `[%` and `]`.
bool take_command(std::string_view command, Commentary& commentary) {
    std::size_t space = 0;
    while (space < command.size() && command[space] != ' ') ++space;
    const std::string_view name = command.substr(0, space);
    const std::string_view value = text::trim(command.substr(space));
    if (name == "clk" && !commentary.clock) {
        commentary.clock = parse_time(value);
        commentary.short_clock = commentary.clock && value.size() <= 5 &&
                                 std::count(value.begin(), value.end(), ':') == 1 &&
                                 value.find('.') == std::string_view::npos;
        return commentary.clock.has_value();
    }
    if (name == "emt" && !commentary.elapsed) return (commentary.elapsed = parse_time(value)).has_value();
    if (name == "eval" && !commentary.evaluation) return (commentary.evaluation = parse_evaluation(value)).has_value();
    if (name == "cal") return take_marks(value, commentary.arrows);
    return name == "csl" && take_marks(value, commentary.squares);
}

void append_prose(std::string_view piece, std::string& prose) {
    piece = text::trim(piece);
    if (!prose.empty() && !piece.empty()) prose += ' ';
    prose += piece;
}

char last_digit(std::int64_t number) {
    return static_cast<char>('0' + number % 10);
}

void put_time(std::string_view opening, std::int64_t milliseconds, text::Buffer& out) {
    out.put(opening);
    out.put_number(milliseconds / 3'600'000);
    for (const std::int64_t field : {milliseconds / 60'000 % 60, milliseconds / 1000 % 60}) {
        out.put(':');
        out.put(last_digit(field / 10));
        out.put(last_digit(field));
    }
    if (milliseconds % 1000 != 0) out.put('.');
    for (std::int64_t rest = milliseconds % 1000; rest != 0; rest = rest % 100 * 10) out.put(last_digit(rest / 100));
    out.put("]");
}

void put_evaluation(const Evaluation& evaluation, text::Buffer& out) {
    const std::int64_t size = std::abs(std::int64_t{evaluation.value});
    out.put(evaluation.mate ? " [%eval #" : " [%eval ");
    if (evaluation.value < 0) out.put('-');
    out.put_number(evaluation.mate ? size : size / 100);
    if (!evaluation.mate) {
        out.put('.');
        out.put(last_digit(size / 10));
        if (size % 10 != 0) out.put(last_digit(size));
    }
    if (evaluation.depth) {
        out.put(",");
        out.put_number(*evaluation.depth);
    }
    out.put("]");
}

}  // namespace

std::optional<std::int64_t> parse_time(std::string_view time) {
    std::int64_t minutes = 0;
    for (int parts = 0; parts < 2; ++parts) {
        const std::size_t digits = count_digits(time);
        if (digits == time.size() || time[digits] != ':') break;
        const auto count = text::parse_count(time.substr(0, digits));
        if (!count) return std::nullopt;
        minutes = minutes * 60 + *count;
        time.remove_prefix(digits + 1);
    }
    const auto seconds = parse_thousandths(time);
    return seconds ? std::optional{minutes * 60'000 + *seconds} : std::nullopt;
}

std::optional<Evaluation> parse_evaluation(std::string_view value) {
    Evaluation evaluation{.mate = value.starts_with('#')};
    value.remove_prefix(evaluation.mate ? 1 : 0);
    if (const std::size_t comma = value.find(','); comma != std::string_view::npos) {
        evaluation.depth = text::parse_count(value.substr(comma + 1));
        value = value.substr(0, comma);
        // In `0,35` the comma is a decimal one.
        if (!evaluation.depth || (!evaluation.mate && value.find('.') == std::string_view::npos)) return std::nullopt;
    }
    const int sign = value.starts_with('-') ? -1 : 1;
    if (value.starts_with('-') || value.starts_with('+')) value.remove_prefix(1);
    const auto size = parse_thousandths(value);
    if (!size || *size > 1'000'000'000 || (evaluation.mate && *size % 1000 != 0)) return std::nullopt;
    evaluation.value = sign * static_cast<int>(evaluation.mate ? *size / 1000 : (*size + 5) / 10);
    return evaluation;
}

bool take_marks(std::string_view value, std::vector<std::string>& marks) {
    const std::size_t before = marks.size();
    for (std::string_view mark : text::split(value, ',')) {
        mark = text::trim(mark);
        const auto plain = [](char c) { return text::is_letter(c) || text::is_digit(c); };
        if (mark.size() < 2 || !text::is_upper(mark[0]) || !std::all_of(mark.begin(), mark.end(), plain)) {
            marks.resize(before);
            return false;
        }
        marks.emplace_back(mark);
    }
    return true;
}

Commentary split_commands(std::span<const std::string> comments) {
    Commentary commentary;
    for (const std::string_view comment : comments) {
        std::string prose;
        std::size_t kept = 0;
        for (std::size_t open = 0, close = 0; (open = comment.find("[%", close)) != std::string_view::npos;) {
            close = text::find_first(comment, open + 1, [](text::Block b) { return (b == '[') | (b == ']'); });
            if (close == comment.size() || comment[close] != ']' ||
                !take_command(comment.substr(open + 2, close - open - 2), commentary))
                continue;
            if (open > kept) append_prose(comment.substr(kept, open - kept), prose);
            kept = close + 1;
        }
        if (kept < comment.size()) append_prose(comment.substr(kept), prose);
        if (!prose.empty()) commentary.prose.push_back(std::move(prose));
    }
    return commentary;
}

std::optional<std::int64_t> lone_clock(std::string_view comment) {
    constexpr std::string_view opening = "[%clk ";
    if (!comment.starts_with(opening) || !comment.ends_with(']')) return std::nullopt;
    const std::string_view time = comment.substr(opening.size(), comment.size() - opening.size() - 1);
    const bool tenths = time.size() == 9 && time[7] == '.' && time[8] != '0';
    if ((time.size() != 7 && !tenths) || time[1] != ':' || time[4] != ':') return std::nullopt;
    bool in_range = true;
    const auto digit = [&](std::size_t at, unsigned most) {
        const auto value = static_cast<unsigned>(time[at] - '0');
        in_range &= value <= most;
        return std::int64_t{value};
    };
    const std::int64_t seconds =
        digit(0, 9) * 3600 + digit(2, 5) * 600 + digit(3, 9) * 60 + digit(5, 5) * 10 + digit(6, 9);
    const std::int64_t milliseconds = seconds * 1000 + (tenths ? digit(8, 9) * 100 : 0);
    return in_range ? std::optional{milliseconds} : std::nullopt;
}

std::optional<Evaluation> take_evaluation(std::string_view& comment) {
    constexpr std::string_view opening = "[%eval ";
    const std::size_t close = comment.starts_with(opening) ? comment.find("] ") : std::string_view::npos;
    if (close == std::string_view::npos) return std::nullopt;
    const auto evaluation = parse_evaluation(comment.substr(opening.size(), close - opening.size()));
    if (!evaluation) return std::nullopt;
    text::Buffer ours;
    put_evaluation(*evaluation, ours);
    if (ours.view().substr(1) != comment.substr(0, close + 1)) return std::nullopt;
    comment.remove_prefix(close + 2);
    return evaluation;
}

void write_commands(const Commentary& commentary, std::string& out) {
    text::Buffer numbers;
    if (commentary.evaluation) put_evaluation(*commentary.evaluation, numbers);
    if (commentary.clock) put_time(" [%clk ", *commentary.clock, numbers);
    if (commentary.elapsed) put_time(" [%emt ", *commentary.elapsed, numbers);

    const std::size_t start = out.size();
    out += text::trim(numbers.view());
    const auto add_marks = [&](std::string_view opening, const std::vector<std::string>& marks) {
        if (marks.empty()) return;
        out.append(out.size() > start ? " " : "").append(opening).append(text::join(marks, ",")).append("]");
    };
    add_marks("[%csl ", commentary.squares);
    add_marks("[%cal ", commentary.arrows);
}

std::vector<std::string> join_commands(const Commentary& commentary) {
    std::vector<std::string> comments = commentary.prose;
    if (commentary.has_commands()) write_commands(commentary, comments.emplace_back());
    return comments;
}

}  // namespace movetext::record
