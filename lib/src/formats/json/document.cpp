#include "formats/json/document.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <charconv>

#include "record/limits.hpp"
#include "text/strings.hpp"
#include "text/unicode.hpp"

namespace movetext::formats {
namespace {

std::size_t closing_quote(std::string_view source, std::size_t quote) {
    std::size_t at = quote + 1;
    while (source[at] != '"') at += source[at] == '\\' ? 2 : 1;
    return at;
}

}  // namespace

/// nlohmann/json checks the grammar and calls this for each token, which is then found in the source.
class JsonDocument::Parser final : public nlohmann::json::json_sax_t {
public:
    Parser(std::string_view source, std::vector<Entry>& entries) : source_{source}, entries_{entries} {}

    void parse() {
        // The library would pass over a byte order mark, and takes a zero byte for the end of the text.
        if (source_.starts_with(text::byte_order_mark)) reject(0, malformed);
        nlohmann::json::sax_parse(source_, this);
        if (const std::size_t zero = source_.find('\0', at_); zero != std::string_view::npos) reject(zero, malformed);
    }

    bool null() override { return add(); }
    bool boolean(bool /*value*/) override { return add(); }
    bool number_integer(number_integer_t /*value*/) override { return add(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return add(); }
    bool number_float(number_float_t /*value*/, const string_t& /*written*/) override { return add(); }
    bool string(string_t& /*value*/) override { return add(); }
    bool binary(binary_t& /*value*/) override { return add(); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& /*name*/) override {
        key_ = next_token().begin;
        if (++open_.back().keys > record::limits::json_keys)
            exceed(fmt::format("a JSON object has more than {} keys", record::limits::json_keys));
        return true;
    }

    bool parse_error(std::size_t bytes_read, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        constexpr int number_overflow = 406;
        const std::size_t token = std::min(source_.find_first_not_of(between_tokens, at_), bytes_read - 1);
        if (error.id == number_overflow) reject(token, "a number in it is too large");
        if (bytes_read > source_.size()) reject(source_.size(), "it breaks off before its end");
        const bool within_token = std::string_view{error.what()}.find("; last read") != std::string_view::npos;
        reject(within_token ? bytes_read - 1 : token, malformed);
    }

private:
    static constexpr std::string_view between_tokens = " \t\r\n,:";
    static constexpr const char* malformed = "it is malformed here";

    struct Container {
        std::size_t entry;
        std::size_t keys = 0;
    };

    text::Span next_token() {
        const std::size_t begin = source_.find_first_not_of(between_tokens, at_);
        at_ = source_[begin] == '"'
                  ? closing_quote(source_, begin) + 1
                  : std::max(begin + 1, std::min(source_.find_first_of(" \t\r\n,[]{}", begin), source_.size()));
        return {begin, at_};
    }
    bool add() {
        const text::Span span = next_token();
        entries_.push_back({static_cast<std::uint32_t>(key_), static_cast<std::uint32_t>(span.begin),
                            static_cast<std::uint32_t>(span.end)});
        return true;
    }
    bool open() {
        open_.push_back({entries_.size()});
        add();
        if (open_.size() > record::limits::json_depth)
            exceed(fmt::format("the JSON is nested more than {} deep", record::limits::json_depth));
        return true;
    }
    bool close() {
        Entry& entry = entries_[open_.back().entry];
        entry.end = static_cast<std::uint32_t>(next_token().end);
        entry.size = static_cast<std::uint32_t>(entries_.size() - open_.back().entry);
        open_.pop_back();
        return true;
    }
    [[noreturn]] static void reject(std::size_t place, const char* message) {
        throw JsonFault{{place, place}, message};
    }
    [[noreturn]] void exceed(std::string message) const {
        const std::size_t begin = entries_[open_.back().entry].begin;
        throw JsonFault{{begin, begin + 1}, std::move(message), true};
    }

    std::string_view source_;
    std::vector<Entry>& entries_;
    std::vector<Container> open_;
    std::size_t at_ = 0;
    std::size_t key_ = 0;
};

JsonDocument::JsonDocument(std::string_view source) : source_{source} {
    Parser{source, entries_}.parse();
}

std::string JsonDocument::unescaped(std::string_view source, std::size_t quote) {
    const std::string_view written = source.substr(quote, closing_quote(source, quote) + 1 - quote);
    if (written.find('\\') == std::string_view::npos) return std::string{written.substr(1, written.size() - 2)};
    return nlohmann::json::parse(written).get<std::string>();
}

std::optional<double> JsonDocument::Value::number() const {
    return is_text() ? std::nullopt : text::parse_as<double>(written());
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
