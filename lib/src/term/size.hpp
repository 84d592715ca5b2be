#pragma once

namespace movetext::term {

bool is_terminal(int fd);

/// In columns; 80 if the descriptor does not say.
int terminal_width(int fd);

/// In lines; 24 if the descriptor does not say.
int terminal_height(int fd);

}  // namespace movetext::term
