#include "term/size.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

namespace movetext::term {
namespace {

winsize window_size(int fd) {
    winsize size{};
    if (::ioctl(fd, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 || size.ws_row == 0)
        return {.ws_row = 24, .ws_col = 80};
    return size;
}

}  // namespace

bool is_terminal(int fd) {
    return ::isatty(fd) == 1;
}

int terminal_width(int fd) {
    return window_size(fd).ws_col;
}

int terminal_height(int fd) {
    return window_size(fd).ws_row;
}

}  // namespace movetext::term
