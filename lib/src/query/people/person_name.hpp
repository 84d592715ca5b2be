#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace movetext::query {

/// A player's name as a family name and given names, without letter case, accents or punctuation. A name without a
/// comma is read in every order, since "Wang Hao" and "Ruth Adler" look alike. Words with digits must always be equal,
/// and so must all the words of a name that is more than one person's, such as "Adler, R & Berg, J".
class PersonName {
public:
    explicit PersonName(std::string_view utf8);

    /// Whether it says nothing that `fuller` does not. A given name counts as cut short only where its spelling shows
    /// that: "Adams, M", "Adams, Mich." and "Adams,Mi" shorten "Adams, Michael", but "Berg, Jan" is not "Berg, Janet".
    bool shortens(const PersonName& fuller) const;
    /// The test for two records of the same moves. An initial stands for a given name, and a middle name may be
    /// missing. `loosely`, any given name or a long family name may be cut short, and the given names may all be
    /// missing.
    bool may_be(const PersonName& other, bool loosely) const;

    /// Two names that pass either test have one of these in common.
    std::vector<std::string> handles() const;
    /// For finding the names that this one shortens(). For one of these lists, each of its texts opens one of their
    /// keys().
    std::vector<std::vector<std::string>> key_openings() const;
    std::vector<std::string> keys() const;
    std::size_t letters() const { return letters_; }
    /// Whether a title such as GM follows it. That plays no part in the tests.
    bool titled() const { return titled_; }

private:
    struct Word {
        std::string text;
        bool abbreviated = false;
    };
    struct Reading {
        std::string family;
        std::vector<Word> given;
        bool usual = true;     ///< the family name stands before a comma, or else last
        bool crossed = false;  ///< it stands after a comma, as some sources write "Hao, Wang"
    };

    template <class Test>
    bool any_readings(const PersonName& other, Test fit) const;

    std::vector<Reading> readings_;
    std::string exact_;  ///< the words that must be equal
    std::size_t letters_ = 0;
    bool has_comma_ = false;
    bool titled_;
};

}  // namespace movetext::query
