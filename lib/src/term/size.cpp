#include "term/size.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace movetext::term {

bool is_terminal(int fd) {
    return ::isatty(fd) == 1;
}

Size terminal_size(int fd) {
    winsize size{};
    if (::ioctl(fd, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0) return {};
    return {size.ws_col, size.ws_row};
}

}  // namespace movetext::term
