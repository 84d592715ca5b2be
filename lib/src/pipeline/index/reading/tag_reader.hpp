#pragma once

#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "pipeline/index/reading/segment_reader.hpp"
#include "query/language/expression.hpp"

namespace movetext::pipeline::index {

/// The tags of the segments that share their dictionaries. Every call throws io::Error on damage.
class TagReader {
public:
    /// The values of one column, by their codes.
    class Values {
    public:
        /// It lasts as long as the TagReader.
        std::string_view operator[](std::uint64_t code) const;

    private:
        friend TagReader;
        struct Part {
            std::uint64_t values_before = 0;
            Pages* pages = nullptr;
            const Texts* texts = nullptr;
        };
        std::vector<Part> parts_;
    };

    /// Must see every segment, in order.
    void enter(const Segment& segment, std::shared_ptr<const io::Descriptor> file);
    const Values& values_of(const TagColumn& column) const { return values_.at(column.dictionary); }

    /// The games of the last segment that meet a condition. Each comparison is made once for each distinct value.
    /// One that needs more than tags leaves every game possible.
    Matches games_where(const query::Expression& condition, SegmentReader& games);

private:
    using Columns = std::vector<const TagColumn*>;

    GameSet by_one_column(const query::Expression& comparison, const TagColumn& column, SegmentReader& games);
    GameSet by_columns(const query::Expression& comparison, const Columns& columns, SegmentReader& games) const;

    std::vector<std::unique_ptr<Pages>> pages_;
    std::map<std::uint64_t, Values> values_;  ///< by dictionary
    /// By comparison and dictionary: whether it holds for each code.
    std::map<std::pair<const query::Expression*, std::uint64_t>, std::vector<char>> truths_;
};

/// The columns with one of these names, in any letter case.
std::vector<const TagColumn*> columns_named(const Segment& segment, std::span<const std::string> names);

/// 0 if the game lacks the tag.
inline std::uint64_t code_of(const TagColumn& column, std::uint64_t game, Pages& body) {
    const std::uint64_t cell = game - column.first_game;
    return cell < column.codes.count ? body.number(column.codes, cell) : 0;
}

}  // namespace movetext::pipeline::index
