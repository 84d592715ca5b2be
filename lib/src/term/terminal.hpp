#pragma once

#include <termios.h>

#include <optional>
#include <string>
#include <vector>

#include "io/file/descriptor.hpp"
#include "io/file/signals.hpp"
#include "term/size.hpp"

namespace movetext::term {

/// A key that gives a character has that character's value.
enum class Key : int {
    escape = 0x1B,
    up = 0x100,
    down,
    left,
    right,
    home,
    end,
    page_up,
    page_down,
    resized,  ///< the window changed its size
    closed,   ///< the terminal has gone, or Ctrl-D was pressed
    unknown,
};

/// The whole terminal, key by key. It is put back as it was on destruction, on an interrupt and during Ctrl-Z.
/// It uses the controlling terminal, so standard input is free to carry games.
class Terminal {
public:
    /// Throws Error if there is no terminal.
    Terminal();
    Terminal(const Terminal&) = delete;
    Terminal& operator=(const Terminal&) = delete;
    ~Terminal();

    Size size() const { return terminal_size(terminal_.number()); }

    /// Replaces what is shown. A line that is too long is cut off.
    void show(const std::vector<std::string>& lines);
    Key wait_for_key();

private:
    void take_over() const;
    void restore() const;
    std::optional<char> next_byte(std::chrono::milliseconds patience) const;
    Key escaped_key() const;

    io::Descriptor terminal_;
    termios before_{};
    std::optional<io::OnInterrupt> restoration_;
};

}  // namespace movetext::term
