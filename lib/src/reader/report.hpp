#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "record/finding.hpp"

namespace movetext::reader {

/// The findings of one game, as they are made.
class Report {
public:
    void clear();

    /// The finding may be filled further until the next one is added.
    record::Finding& add(record::Code code, text::Span span, std::string message);
    bool has(record::Code code) const { return ((codes_ >> static_cast<unsigned>(code)) & 1U) != 0; }
    /// Whether add() would keep a finding of this code, and so whether it is worth working one out.
    bool has_room_for(record::Code code) const;
    bool has_errors() const { return errors_ > 0; }
    bool empty() const { return codes_ == 0; }
    void add_hint_to_errors(const std::string& hint);

    /// In the order of the text, as UTF-8, and with their tokens.
    std::vector<record::Finding> take(std::string_view source);

private:
    std::vector<record::Finding> findings_;
    record::Finding left_out_;
    std::size_t left_out_count_ = 0;
    std::size_t errors_ = 0;
    std::uint64_t codes_ = 0;
};

/// Users' text, cut to a length that suits a message, and in UTF-8.
std::string excerpt(std::string_view bytes);

}  // namespace movetext::reader
