// Alias files, and the names and dates that pgn-edit takes apart.
#include "tools/edit/aliases.hpp"
#include "fuzz.hpp"
#include "query/people/person_name.hpp"
#include "text/unicode.hpp"
#include "tools/edit/fix_tags.hpp"

using namespace movetext;

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string text = text::as_utf8(fuzz::text_of(data, size));
    if (const auto date = edit::standard_date(text))
        fuzz::require(edit::standard_date(*date) == date, "a mended date is mended again");
    for (const auto& [written, wanted] : edit::read_aliases(text).value_or(edit::Aliases{})) {
        fuzz::require(!written.empty() && !wanted.empty(), "a name is empty");
        const query::PersonName one{written};
        const query::PersonName other{wanted};
        fuzz::require(one.shortens(one), "a name differs from itself");
        fuzz::require(one.may_be(other, true) == other.may_be(one, true), "the order of two names matters");
        fuzz::require(!one.shortens(other) || one.may_be(other, true), "the loose test is the stricter");
    }
    return 0;
}
