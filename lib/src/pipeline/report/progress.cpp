#include "pipeline/report/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "term/size.hpp"
#include "text/strings.hpp"

namespace movetext::pipeline {

std::string progress_line(std::uint64_t bytes, std::optional<std::uint64_t> total_bytes, std::uint64_t games,
                          double seconds, int width) {
    const auto done = static_cast<double>(bytes);
    std::string line = fmt::format("{}  {:.1f} MB/s", text::counted(games, "game"), done / seconds / 1e6);
    if (total_bytes && bytes > 0) {
        const double share = std::min(1.0, done / static_cast<double>(std::max<std::uint64_t>(*total_bytes, 1)));
        const auto left = static_cast<std::uint64_t>(seconds * (1 - share) / share) + 1;
        line = fmt::format("{:3.0f}%  {}  {}:{:02} left", share * 100, line, left / 60, left % 60);
        const int room = std::min(30, width - static_cast<int>(line.size()) - 4);
        if (room >= 5) {
            const auto filled = static_cast<int>(share * room);
            line = fmt::format("[{}{}] {}", std::string(filled, '#'), std::string(room - filled, '-'), line);
        }
    }
    return line.substr(0, static_cast<std::size_t>(std::max(width - 1, 0)));
}

void Progress::update(std::uint64_t bytes, std::uint64_t games) {
    if (!enabled_) return;
    const Clock::time_point now = Clock::now();
    if (now < next_draw_) return;
    next_draw_ = now + std::chrono::milliseconds{100};
    const double seconds = std::chrono::duration<double>{now - start_}.count();
    const std::string line =
        progress_line(bytes, total_bytes_, games, seconds, term::terminal_size(STDERR_FILENO).width);
    std::fputs(("\r" + line + "\x1b[K").c_str(), stderr);
    drawn_ = true;
}

void Progress::clear() {
    if (drawn_) std::fputs("\r\x1b[K", stderr);
    drawn_ = false;
}

}  // namespace movetext::pipeline
