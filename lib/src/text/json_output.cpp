#include "text/json_output.hpp"

#include <nlohmann/json.hpp>

#include "text/scan.hpp"

namespace movetext::text {

void JsonOutput::text(std::string_view value) {
    const auto escaped = [](Block b) { return in_range(b, 0, 0x1F) | (b == '"') | (b == '\\'); };
    if (!has_any(value, escaped)) return word(value);
    begin_value();
    out_.put(nlohmann::json(value).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

void JsonOutput::real(double value) {
    begin_value();
    out_.put(nlohmann::json(value).dump());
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
