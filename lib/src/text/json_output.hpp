#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "text/buffer.hpp"

namespace movetext::text {

/// Writes one JSON value, piece by piece. Text must be UTF-8. It is for what is written for every game, where
/// building a tree would take too long; nlohmann/json escapes its text and formats its real numbers.
class JsonOutput {
public:
    [[gnu::always_inline]] void begin_object() { open('{'); }
    /// The same with its first two keys, which are ours, as their values are.
    [[gnu::always_inline]] void begin_object(std::string_view first, ShortText one, std::string_view second,
                                             ShortText other) {
        needs_comma_ ? out_.put_all(",{\"", first, "\":\"", one, "\",\"", second, "\":\"", other, "\"")
                     : out_.put_all("{\"", first, "\":\"", one, "\",\"", second, "\":\"", other, "\"");
        needs_comma_ = true;
    }
    [[gnu::always_inline]] void end_object() { close('}'); }
    void begin_array() { open('['); }
    void end_array() { close(']'); }

    /// One of our own keys, which has nothing to escape.
    template <std::size_t size>
    [[gnu::always_inline]] JsonOutput& key(const char (&name)[size]) {
        const std::string_view word{name, size - 1};
        needs_comma_ ? out_.put_all(",\"", word, "\":") : out_.put_all("\"", word, "\":");
        needs_comma_ = false;
        return *this;
    }
    JsonOutput& key(std::string_view name) {
        text(name);
        return colon();
    }

    void text(std::string_view value);
    /// Text that our own rules wrote, such as a move, which has nothing to escape.
    [[gnu::always_inline]] void word(std::string_view value) {
        begin_value();
        out_.put_all("\"", value, "\"");
    }
    void integer(std::int64_t value) {
        begin_value();
        out_.put_number(value);
    }
    void count(std::uint64_t value) {
        begin_value();
        out_.put_number(value);
    }
    void real(double value);
    /// A thousandth of the count, with no more decimals than it needs.
    void thousandths(std::uint64_t value);
    void boolean(bool value);
    /// A key with a list of texts, unless there are none.
    void texts(std::string_view name, std::span<const std::string> values);

    /// Appends the finished value, and is ready for another.
    void append_to(std::string& out);

private:
    [[gnu::always_inline]] void begin_value() {
        if (needs_comma_) out_.put(',');
        needs_comma_ = true;
    }
    [[gnu::always_inline]] void open(char bracket) {
        begin_value();
        out_.put(bracket);
        needs_comma_ = false;
    }
    [[gnu::always_inline]] void close(char bracket) {
        out_.put(bracket);
        needs_comma_ = true;
    }
    JsonOutput& colon() {
        out_.put(':');
        needs_comma_ = false;
        return *this;
    }

    Buffer out_;
    bool needs_comma_ = false;
};

}  // namespace movetext::text
