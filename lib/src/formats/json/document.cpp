#include "formats/json/document.hpp"

#include <fmt/format.h>

#include <charconv>

#include "record/limits.hpp"
#include "text/rapidjson.hpp"

namespace movetext::formats {
namespace {

std::size_t closing_quote(std::string_view source, std::size_t quote) {
    std::size_t at = quote + 1;
    while (source[at] != '"') at += source[at] == '\\' ? 2 : 1;
    return at;
}

struct TextCatcher : rapidjson::BaseReaderHandler<> {
    std::string text;

    bool String(const char* bytes, rapidjson::SizeType size, bool /*copy*/) {
        text.assign(bytes, size);
        return true;
    }
};

}  // namespace

/// RapidJSON checks the grammar and calls this for each token, which is then found in the source.
class JsonDocument::Parser : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Parser> {
public:
    Parser(std::string_view source, std::vector<Entry>& entries) : source_{source}, entries_{entries} {}

    bool Default() {
        add(next_token());
        return true;
    }
    bool Key(const char* /*name*/, rapidjson::SizeType /*size*/, bool /*copy*/) {
        key_ = next_token().begin;
        return true;
    }
    bool StartObject() { return open(); }
    bool StartArray() { return open(); }
    bool EndObject(rapidjson::SizeType keys) {
        if (keys > record::limits::json_keys)
            exceed(fmt::format("a JSON object has more than {} keys", record::limits::json_keys));
        return close();
    }
    bool EndArray(rapidjson::SizeType /*items*/) { return close(); }

private:
    text::Span next_token() {
        const std::size_t begin = source_.find_first_not_of(" \t\r\n,:", at_);
        at_ = source_[begin] == '"'
                  ? closing_quote(source_, begin) + 1
                  : std::max(begin + 1, std::min(source_.find_first_of(" \t\r\n,[]{}", begin), source_.size()));
        return {begin, at_};
    }
    void add(text::Span span) {
        entries_.push_back({static_cast<std::uint32_t>(key_), static_cast<std::uint32_t>(span.begin),
                            static_cast<std::uint32_t>(span.end)});
    }
    bool open() {
        open_.push_back(entries_.size());
        add(next_token());
        if (open_.size() > record::limits::json_depth)
            exceed(fmt::format("the JSON is nested more than {} deep", record::limits::json_depth));
        return true;
    }
    bool close() {
        Entry& entry = entries_[open_.back()];
        entry.end = static_cast<std::uint32_t>(next_token().end);
        entry.size = static_cast<std::uint32_t>(entries_.size() - open_.back());
        open_.pop_back();
        return true;
    }
    [[noreturn]] void exceed(std::string message) const {
        const std::size_t begin = entries_[open_.back()].begin;
        throw JsonFault{{begin, begin + 1}, std::move(message), true};
    }

    std::string_view source_;
    std::vector<Entry>& entries_;
    std::vector<std::size_t> open_;
    std::size_t at_ = 0;
    std::size_t key_ = 0;
};

JsonDocument::JsonDocument(std::string_view source) : source_{source} {
    rapidjson::MemoryStream stream{source.data(), source.size()};
    Parser parser{source, entries_};
    const rapidjson::ParseResult result =
        rapidjson::Reader{}.Parse<rapidjson::kParseValidateEncodingFlag>(stream, parser);
    // RapidJSON takes a zero byte for the end of the text.
    const std::size_t at = result.IsError() ? result.Offset() : stream.Tell();
    if (!result.IsError() && at == source.size()) return;
    const bool cut_off = at >= source.size() || result.Code() == rapidjson::kParseErrorStringMissQuotationMark;
    const std::size_t place = std::min(at, source.size());
    throw JsonFault{{place, place},
                    result.Code() == rapidjson::kParseErrorNumberTooBig ? "a number in it is too large"
                    : cut_off                                           ? "it breaks off before its end"
                                                                        : "it is malformed here"};
}

std::string JsonDocument::unescaped(std::string_view source, std::size_t quote) {
    const std::string_view written = source.substr(quote, closing_quote(source, quote) + 1 - quote);
    if (written.find('\\') == std::string_view::npos) return std::string{written.substr(1, written.size() - 2)};
    rapidjson::MemoryStream stream{written.data(), written.size()};
    TextCatcher catcher;
    rapidjson::Reader{}.Parse(stream, catcher);
    return std::move(catcher.text);
}

std::optional<double> JsonDocument::Value::number() const {
    if (first_byte() != '-' && (first_byte() < '0' || first_byte() > '9')) return std::nullopt;
    double value = 0;
    const auto read = std::from_chars(source_.data() + entry_->begin, source_.data() + entry_->end, value);
    return read.ec == std::errc{} ? std::optional{value} : std::nullopt;
}

text::Span JsonDocument::Value::span() const {
    return is_text() ? text::Span{entry_->begin + 1, entry_->end - 1} : text::Span{entry_->begin, entry_->end};
}

text::Span JsonDocument::Value::key_span() const {
    return {entry_->key + 1, closing_quote(source_, entry_->key)};
}

std::vector<JsonDocument::Value> JsonDocument::Value::items() const {
    std::vector<Value> all;
    for (const Entry* item = entry_ + 1; item != entry_ + entry_->size; item += item->size)
        all.push_back({source_, item});
    return all;
}

std::optional<JsonDocument::Value> JsonDocument::Value::operator[](std::string_view name) const {
    std::optional<Value> found;
    for (const Entry* item = entry_ + 1; is_object() && item != entry_ + entry_->size; item += item->size) {
        const Value member{source_, item};
        const std::string_view key = member.key_span().in(source_);
        if (key == name || (key.size() >= name.size() + 5 && member.key() == name)) found = member;
    }
    return found && found->is_null() ? std::nullopt : found;
}

std::size_t escaped_offset(std::string_view written, std::size_t offset) {
    std::size_t at = 0;
    for (std::size_t plain = 0; plain < offset && at < written.size();) {
        if (!written.substr(at).starts_with("\\u")) {
            at += written[at] == '\\' ? 2 : 1;
            ++plain;
            continue;
        }
        unsigned code = 0;
        std::from_chars(written.data() + at + 2, written.data() + at + 6, code, 16);
        const bool surrogate = code >= 0xD800 && code < 0xE000;  // two of them make four bytes
        plain += code < 0x80 ? 1 : code < 0x800 || surrogate ? 2 : 3;
        at += 6;
    }
    return at;
}

}  // namespace movetext::formats
