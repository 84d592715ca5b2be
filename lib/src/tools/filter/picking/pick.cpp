#include "tools/filter/picking/pick.hpp"

#include <bit>

#include "io/scratch/packing.hpp"

namespace movetext::tools {

void Pick::pack(std::string& out) const {
    out += drawn ? '1' : '0';
    for (const std::string_view part : {written, extension, std::string_view{hashes}}) io::pack_text(part, out);
    for (const std::string& value : split_values) io::pack_text(value, out);
}

Pick Pick::unpack(std::string_view bytes) {
    Pick pick;
    pick.drawn = io::unpack<std::uint8_t>(bytes) == '1';
    pick.written = io::unpack_text(bytes);
    pick.extension = io::unpack_text(bytes);
    pick.hashes = io::unpack_text(bytes);
    while (!bytes.empty()) pick.split_values.emplace_back(io::unpack_text(bytes));
    return pick;
}

void pack_value(const query::Value& value, std::string& out) {
    if (const auto* text = std::get_if<std::string>(&value)) return io::pack_text(*text, out += 's');
    if (const auto* whole = std::get_if<std::int64_t>(&value))
        return io::pack(std::bit_cast<std::uint64_t>(*whole), out += 'i');
    if (const auto* real = std::get_if<double>(&value))
        return io::pack(std::bit_cast<std::uint64_t>(*real), out += 'r');
    const auto* truth = std::get_if<bool>(&value);
    out += truth == nullptr ? '-' : *truth ? 't' : 'f';
}

query::Value unpack_value(std::string_view& bytes) {
    switch (io::unpack<std::uint8_t>(bytes)) {
        case 's': return std::string{io::unpack_text(bytes)};
        case 'i': return std::bit_cast<std::int64_t>(io::unpack<std::uint64_t>(bytes));
        case 'r': return std::bit_cast<double>(io::unpack<std::uint64_t>(bytes));
        case 't': return true;
        case 'f': return false;
        default: return {};
    }
}

}  // namespace movetext::tools
