#include "io/encoding/recoder.hpp"

#include <algorithm>

#include "io/encoding/converter.hpp"
#include "io/encoding/encoding.hpp"
#include "text/unicode.hpp"

namespace movetext::io {

Recoder::Recoder() = default;
Recoder::~Recoder() = default;

std::string Recoder::from(std::string_view usual, std::string_view bytes) {
    const std::string encoding = asked_.empty() ? std::string{usual} : iconv_name(asked_, "");
    return encoding.empty() ? text::as_utf8(bytes) : convert(encoding, bytes);
}

std::string Recoder::from_western(std::string_view bytes) {
    return text::is_utf8(bytes) ? std::string{bytes} : from("", bytes);
}

std::string Recoder::convert(const std::string& encoding, std::string_view bytes) {
    std::string utf8;
    if (encoding != encoding_) converter_ = std::make_unique<Converter>(encoding, "UTF-8");
    encoding_ = encoding;
    const std::size_t unit = encoding.starts_with("UTF-16") ? 2 : 1;
    while (!bytes.empty()) {
        // In pieces, since each stop costs time in proportion to what was offered.
        const std::string_view piece = bytes.substr(0, 256);
        const Converter::Stop stop = converter_->convert(piece, utf8);
        if (!stop.impossible && (piece.size() == bytes.size() || stop.used == 0)) break;
        if (stop.impossible) utf8 += lost_character;
        lost_ |= stop.impossible;
        bytes.remove_prefix(std::min(bytes.size(), stop.used + (stop.impossible ? unit : 0)));
    }
    converter_->flush(utf8);
    return utf8;
}

}  // namespace movetext::io
