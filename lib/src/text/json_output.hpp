#pragma once

// RapidJSON adds an offset to the null pointer of an empty stack, only to compare it.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((no_sanitize("pointer-overflow"))), apply_to = function)
#endif
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>
#if defined(__clang__)
#pragma clang attribute pop
#endif

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "text/scan.hpp"

namespace movetext::text {

/// RapidJSON's streaming writer in our own types. Text must be UTF-8.
class JsonOutput {
public:
    JsonOutput() : writer_{buffer_} {}

    void begin_object() { writer_.StartObject(); }
    void end_object() { writer_.EndObject(); }
    void begin_array() { writer_.StartArray(); }
    void end_array() { writer_.EndArray(); }
    /// One of our own keys, which has nothing to escape.
    template <std::size_t size>
    JsonOutput& key(const char (&name)[size]) {
        writer_.plain_string({name, size - 1});
        return *this;
    }
    JsonOutput& key(std::string_view name) {
        text(name);
        return *this;
    }
    void text(std::string_view value) {
        const auto escaped = [](text::Block b) { return text::in_range(b, 0, 0x1F) | (b == '"') | (b == '\\'); };
        if (text::find_first(value, 0, escaped) == value.size()) return writer_.plain_string(value);
        writer_.String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
    }
    /// Text that our own rules wrote, such as a move, which has nothing to escape.
    void word(std::string_view value) { writer_.plain_string(value); }
    void integer(std::int64_t value) { writer_.Int64(value); }
    void count(std::uint64_t value) { writer_.Uint64(value); }
    void real(double value) { writer_.Double(value); }
    void boolean(bool value) { writer_.Bool(value); }

    /// A key with a list of texts, unless there are none.
    void texts(std::string_view name, std::span<const std::string> values) {
        if (values.empty()) return;
        key(name).begin_array();
        for (const std::string& value : values) text(value);
        end_array();
    }

    /// Appends the finished value, and is ready for another.
    void append_to(std::string& out) {
        out.append(buffer_.GetString(), buffer_.GetSize());
        buffer_.Clear();
        writer_.Reset(buffer_);
    }

private:
    /// RapidJSON looks at each byte of a string, which is most of the time for keys and moves.
    struct Writer : rapidjson::Writer<rapidjson::StringBuffer> {
        using rapidjson::Writer<rapidjson::StringBuffer>::Writer;

        [[gnu::always_inline]] void plain_string(std::string_view value) {
            Prefix(rapidjson::kStringType);
            char* const quoted = os_->Push(value.size() + 2);
            quoted[0] = quoted[value.size() + 1] = '"';
            value.copy(quoted + 1, value.size());
        }
    };

    rapidjson::StringBuffer buffer_{nullptr, 8 << 10};
    Writer writer_;
};

}  // namespace movetext::text
