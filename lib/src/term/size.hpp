#pragma once

namespace movetext::term {

bool is_terminal(int fd);

struct Size {
    int width = 80;   ///< in columns
    int height = 24;  ///< in lines

    friend bool operator==(Size, Size) = default;
};

/// The usual size if the descriptor does not say.
Size terminal_size(int fd);

}  // namespace movetext::term
