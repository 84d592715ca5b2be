#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

// Fields of a binary record. Nothing here reads outside the record: what lies past its end is empty, or zero.
namespace movetext::text {

constexpr std::string_view bytes_at(std::string_view record, std::size_t at, std::size_t size = SIZE_MAX) {
    return record.substr(std::min(at, record.size()), size);
}

constexpr std::uint32_t byte_at(std::string_view record, std::size_t at) {
    return at < record.size() ? static_cast<unsigned char>(record[at]) : 0;
}

constexpr std::uint32_t big_endian(std::string_view record, std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i) value = value << 8 | byte_at(record, at + i);
    return value;
}

constexpr std::uint32_t little_endian(std::string_view record, std::size_t at, std::size_t size) {
    std::uint32_t value = 0;
    for (std::size_t i = 0; i < size; ++i) value |= byte_at(record, at + i) << 8 * i;
    return value;
}

constexpr std::string_view up_to_zero(std::string_view field) {
    return field.substr(0, field.find('\0'));
}

/// As in the part of a download that never came.
constexpr bool is_zeros(std::string_view bytes) {
    return bytes.find_first_not_of('\0') == std::string_view::npos;
}

}  // namespace movetext::text
