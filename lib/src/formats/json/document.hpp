#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/span.hpp"

namespace movetext::formats {

/// What is wrong with a JSON record, and where.
struct JsonFault {
    text::Span span;
    std::string message;
    bool past_limit = false;
};

/// One parsed JSON value with all that it holds. Unlike a library's tree it knows where each value was written, so
/// that findings can point there, and it takes 16 bytes a value, as texts stay in the source until they are asked for.
class JsonDocument {
    struct Entry {
        std::uint32_t key = 0;  ///< the offset of its key's opening quote, in an object
        std::uint32_t begin = 0;
        std::uint32_t end = 0;
        std::uint32_t size = 1;  ///< in entries, with all that it holds
    };

public:
    /// Throws JsonFault.
    explicit JsonDocument(std::string_view source);

    class Value {
    public:
        bool is_object() const { return first_byte() == '{'; }
        bool is_array() const { return first_byte() == '['; }
        bool is_text() const { return first_byte() == '"'; }
        bool is_null() const { return first_byte() == 'n'; }
        std::optional<double> number() const;
        std::string text() const { return unescaped(source_, entry_->begin); }
        /// Its name in the object that holds it.
        std::string key() const { return unescaped(source_, entry_->key); }

        /// Of a text, without its quotes.
        text::Span span() const;
        text::Span key_span() const;
        std::string_view written() const { return span().in(source_); }

        /// The values in an array or object.
        std::vector<Value> items() const;
        /// The last member of this name, unless it is null.
        std::optional<Value> operator[](std::string_view name) const;

    private:
        friend class JsonDocument;
        Value(std::string_view source, const Entry* entry) : source_{source}, entry_{entry} {}
        char first_byte() const { return source_[entry_->begin]; }

        std::string_view source_;
        const Entry* entry_;
    };

    Value root() const { return {source_, entries_.data()}; }

private:
    class Parser;
    static std::string unescaped(std::string_view source, std::size_t quote);

    std::string_view source_;
    std::vector<Entry> entries_;
};

/// Where the byte at `offset` of a text stands in `written`, which is that text with JSON's escapes.
std::size_t escaped_offset(std::string_view written, std::size_t offset);

}  // namespace movetext::formats
