#include "term/terminal.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include <csignal>

#include "io/error.hpp"
#include "text/strings.hpp"

namespace movetext::term {
namespace {

// The alternate screen, with no cursor and no wrapping; and the way back.
constexpr std::string_view enter_screen = "\x1B[?1049h\x1B[?25l\x1B[?7l";
constexpr std::string_view leave_screen = "\x1B[0m\x1B[?7h\x1B[?25h\x1B[?1049l";

Key key_of_sequence(int number, char last) {
    switch (last) {
        case 'A': return Key::up;
        case 'B': return Key::down;
        case 'C': return Key::right;
        case 'D': return Key::left;
        case 'H': return Key::home;
        case 'F': return Key::end;
        case '~': break;
        default: return Key::unknown;
    }
    if (number == 1 || number == 7) return Key::home;
    if (number == 4 || number == 8) return Key::end;
    return number == 5 ? Key::page_up : number == 6 ? Key::page_down : Key::unknown;
}

}  // namespace

Terminal::Terminal() : terminal_{::open("/dev/tty", O_RDWR | O_CLOEXEC)} {
    if (!terminal_ || ::tcgetattr(terminal_.number(), &before_) != 0)
        throw io::Error{"there is no terminal to step in"};
    restoration_.emplace([this] { restore(); });
    take_over();
}

Terminal::~Terminal() {
    restore();
}

void Terminal::take_over() const {
    termios raw = before_;
    raw.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
    raw.c_cc[VMIN] = 1;
    raw.c_cc[VTIME] = 0;
    raw.c_cc[VSUSP] = _POSIX_VDISABLE;  // it arrives as a key, so that the terminal can be restored first
    ::tcsetattr(terminal_.number(), TCSANOW, &raw);
    terminal_.write_all(enter_screen);
}

void Terminal::restore() const {
    terminal_.write_all(leave_screen);
    ::tcsetattr(terminal_.number(), TCSANOW, &before_);
}

void Terminal::show(const std::vector<std::string>& lines) {
    std::string frame;
    for (int row = 0; const std::string& line : lines) frame += fmt::format("\x1B[{};1H\x1B[K{}", ++row, line);
    terminal_.write_all(frame);  // if it fails, the next wait for a key finds the terminal closed
}

std::optional<char> Terminal::next_byte(std::chrono::milliseconds patience) const {
    char byte = 0;
    if (!terminal_.wait(POLLIN, patience) || ::read(terminal_.number(), &byte, 1) != 1) return std::nullopt;
    return byte;
}

Key Terminal::wait_for_key() {
    const Size first_size = size();
    while (!terminal_.wait(POLLIN, std::chrono::milliseconds{200})) {
        if (size() != first_size) return Key::resized;
    }
    const auto byte = next_byte(io::forever);
    if (!byte) return Key::closed;
    const auto code = static_cast<cc_t>(*byte);
    if (code == before_.c_cc[VEOF]) return Key::closed;
    if (code == before_.c_cc[VSUSP]) {
        restore();
        ::kill(0, SIGTSTP);
        take_over();
        return Key::resized;
    }
    return Key{code} == Key::escape ? escaped_key() : Key{code};
}

/// The bytes of a special key come together, while Escape itself comes alone.
Key Terminal::escaped_key() const {
    constexpr std::chrono::milliseconds together{100};
    const auto opening = next_byte(together);
    if (!opening) return Key::escape;
    if (*opening != '[' && *opening != 'O') return Key::unknown;
    std::string parameters;
    while (const auto byte = next_byte(together)) {
        if (*byte >= '@') return key_of_sequence(text::parse_count(parameters).value_or(0), *byte);
        parameters += *byte;
    }
    return Key::unknown;
}

}  // namespace movetext::term
