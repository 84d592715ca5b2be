#include "io/encoding/encoding.hpp"

#include <algorithm>

#include "io/encoding/chinese.hpp"
#include "io/encoding/converter.hpp"
#include "io/encoding/wide.hpp"
#include "text/strings.hpp"

namespace movetext::io {

void Decoding::add(Stretch stretch) {
    const std::lock_guard lock{mutex_};
    stretches_.push_back(std::move(stretch));
}

void Decoding::add(Loss loss) {
    const std::lock_guard lock{mutex_};
    if (!loss_) loss_ = std::move(loss);
}

std::vector<Stretch> Decoding::take_stretches(std::uint64_t begin, std::size_t size, bool last) {
    const std::lock_guard lock{mutex_};
    const auto later =
        last ? stretches_.end() : std::ranges::lower_bound(stretches_, begin + size, {}, &Stretch::offset);
    std::vector<Stretch> taken{stretches_.begin(), later};
    if (taken.empty()) return taken;
    for (Stretch& stretch : taken) stretch.offset -= std::min(stretch.offset, begin);
    later[-1].mark = {};  // the last one reaches into the text that follows
    stretches_.erase(stretches_.begin(), later - 1);
    return taken;
}

std::optional<Loss> Decoding::loss_before(std::uint64_t end) const {
    const std::lock_guard lock{mutex_};
    return loss_ && loss_->offset < end ? loss_ : std::nullopt;
}

std::string iconv_name(const std::string& asked, std::string_view head) {
    std::string name = text::lower_case(asked);
    std::erase_if(name, [](char c) { return c == '-' || c == '_'; });
    const auto wide = wide_opening(head);
    const bool big_endian = wide && wide->encoding.ends_with("BE");
    if (name == "utf8") return "";
    if (name == "utf16" || name == "ucs2" || name == "unicode") return big_endian ? "UTF-16BE" : "UTF-16LE";
    if (name == "utf32") return big_endian ? "UTF-32BE" : "UTF-32LE";
    if (name == "gbk" || name == "gb2312") return std::string{gbk};
    if (name == "big5") return std::string{big5};
    for (const char* const unicode : {"UTF-16LE", "UTF-16BE", "UTF-32LE", "UTF-32BE"}) {
        if (name == "utf" + text::lower_case(unicode + 4)) return unicode;
    }
    return asked;
}

std::optional<std::string> encode(std::string_view utf8, const std::string& encoding) {
    if (encoding.empty()) return std::string{utf8};
    Converter converter{"UTF-8", encoding};
    std::string bytes;
    for (;;) {
        utf8.remove_prefix(converter.convert(utf8, bytes).used);
        if (utf8.empty()) break;
        if (!utf8.starts_with(lost_character)) return std::nullopt;
        converter.convert("?", bytes);
        utf8.remove_prefix(lost_character.size());
    }
    converter.flush(bytes);
    return bytes;
}

}  // namespace movetext::io
