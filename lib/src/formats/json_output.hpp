#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "record/finding.hpp"

namespace movetext::formats {

/// RapidJSON's streaming writer in our own types. Text must be UTF-8.
class JsonOutput {
public:
    JsonOutput() : writer_{buffer_} {}

    void begin_object() { writer_.StartObject(); }
    void end_object() { writer_.EndObject(); }
    void begin_array() { writer_.StartArray(); }
    void end_array() { writer_.EndArray(); }
    JsonOutput& key(std::string_view name) {
        writer_.Key(name.data(), static_cast<rapidjson::SizeType>(name.size()));
        return *this;
    }
    void text(std::string_view value) {
        writer_.String(value.empty() ? "" : value.data(), static_cast<rapidjson::SizeType>(value.size()));
    }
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
    rapidjson::StringBuffer buffer_;
    rapidjson::Writer<rapidjson::StringBuffer> writer_;
};

/// The keys of a finding, into an object that is open.
void write_finding_keys(const record::Finding& finding, JsonOutput& json);

}  // namespace movetext::formats
