#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace movetext::io {

class Converter;

/// Turns the short texts of a binary format into UTF-8.
class Recoder {
public:
    Recoder();
    ~Recoder();

    /// The encoding that the user named; it is empty if there is none.
    void ask_for(const std::string& encoding) { asked_ = encoding; }
    const std::string& asked() const { return asked_; }

    /// Reads the encoding that was asked for, or else `usual`. Half a character at the end is dropped.
    std::string from(std::string_view usual, std::string_view bytes);
    /// Text that is UTF-8 stays as it is. Other text is in the encoding that was asked for, or else Windows-1252.
    std::string from_western(std::string_view bytes);
    /// Whatever was asked for.
    std::string from_utf16(std::string_view bytes) { return convert("UTF-16LE", bytes); }

    /// Whether a lost_character has been written since the last call.
    bool take_loss() { return std::exchange(lost_, false); }

private:
    std::string convert(const std::string& encoding, std::string_view bytes);

    std::string asked_;
    std::string encoding_;  // of the converter
    std::unique_ptr<Converter> converter_;
    bool lost_ = false;
};

}  // namespace movetext::io
