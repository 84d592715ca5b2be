#include "text/json_output.hpp"

#include "text/rapidjson.hpp"
#include "text/scan.hpp"

namespace movetext::text {
namespace {

/// A Buffer as one of RapidJSON's streams.
struct JsonStream {
    using Ch = char;
    Buffer& out;

    void Put(char byte) { out.put(byte); }
    void Flush() {}
};

}  // namespace

void JsonOutput::text(std::string_view value) {
    const auto escaped = [](Block b) { return in_range(b, 0, 0x1F) | (b == '"') | (b == '\\'); };
    if (find_first(value, 0, escaped) == value.size()) return word(value);
    begin_value();
    JsonStream stream{out_};
    rapidjson::Writer<JsonStream>{stream}.String(value.data(), static_cast<rapidjson::SizeType>(value.size()));
}

void JsonOutput::real(double value) {
    begin_value();
    JsonStream stream{out_};
    rapidjson::Writer<JsonStream>{stream}.Double(value);
}

void JsonOutput::thousandths(std::uint64_t value) {
    count(value / 1000);
    if (value % 1000 != 0) out_.put('.');
    for (value %= 1000; value != 0; value = value % 100 * 10) out_.put(static_cast<char>('0' + value / 100));
}

void JsonOutput::boolean(bool value) {
    begin_value();
    out_.put(value ? "true" : "false");
}

void JsonOutput::texts(std::string_view name, std::span<const std::string> values) {
    if (values.empty()) return;
    key(name).begin_array();
    for (const std::string& value : values) text(value);
    end_array();
}

void JsonOutput::append_to(std::string& out) {
    out += out_.view();
    out_.clear();
    needs_comma_ = false;
}

}  // namespace movetext::text
