#include "io/encoding/converter.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <cstdint>

#include "io/error.hpp"

namespace movetext::io {

Converter::Converter(const std::string& from, const std::string& to) : state_{::iconv_open(to.c_str(), from.c_str())} {
    if (reinterpret_cast<std::intptr_t>(state_) == -1) {
        throw Error{fmt::format("the encoding '{}' is unknown", from == "UTF-8" ? to : from)};
    }
}

Converter::Stop Converter::convert(std::string_view input, std::string& out) {
    char* in = const_cast<char*>(input.data());
    std::size_t in_left = input.size();
    int failure = E2BIG;
    while (in_left > 0 && failure == E2BIG) {
        std::array<char, 16 << 10> room;
        char* end = room.data();
        std::size_t out_left = room.size();
        failure = ::iconv(state_, &in, &in_left, &end, &out_left) == static_cast<std::size_t>(-1) ? errno : 0;
        out.append(room.data(), end);
    }
    return {.used = input.size() - in_left, .impossible = failure == EILSEQ};
}

void Converter::flush(std::string& out) {
    std::array<char, 64> room{};
    char* end = room.data();
    std::size_t out_left = room.size();
    ::iconv(state_, nullptr, nullptr, &end, &out_left);
    out.append(room.data(), end);
}

}  // namespace movetext::io
