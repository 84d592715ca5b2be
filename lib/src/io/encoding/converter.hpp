#pragma once

#include <iconv.h>

#include <string>
#include <string_view>

namespace movetext::io {

/// Turns text from one encoding into another, both named as iconv names them.
class Converter {
public:
    struct Stop {
        std::size_t used = 0;
        bool impossible = false;  ///< the next character means nothing, or the other encoding lacks it
    };

    /// Throws Error if an encoding is unknown.
    Converter(const std::string& from, const std::string& to);
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;
    ~Converter() { ::iconv_close(state_); }

    /// Appends to `out`. Stops at the end of the input, or before a character that is unfinished or impossible.
    Stop convert(std::string_view input, std::string& out);
    /// Appends what was held back, as a Hebrew letter is in case a vowel sign follows.
    void flush(std::string& out);

private:
    iconv_t state_;
};

}  // namespace movetext::io
