#pragma once

#include <doctest/doctest.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

#include "formats/format.hpp"
#include "io/documents.hpp"
#include "io/error.hpp"
#include "support/programs.hpp"

namespace movetext::test {

/// A new, empty working folder for the length of a test.
class Scratch {
public:
    Scratch() {
        REQUIRE(::mkdtemp(path_.data()));
        std::filesystem::current_path(path_);
    }
    ~Scratch() {
        std::filesystem::current_path(before_);
        std::filesystem::remove_all(path_);
    }

private:
    std::filesystem::path before_ = std::filesystem::current_path();
    std::string path_ = std::filesystem::temp_directory_path() / "movetext-XXXXXX";
};

inline void save(const std::string& path, std::string_view bytes) {
    std::ofstream{path, std::ios::binary} << bytes;
}

inline void shell(const std::string& command) {
    REQUIRE_MESSAGE(std::system(command.c_str()) == 0, command);
}

/// Numbered games, so that a lost or repeated byte shows.
inline std::string numbered_games(int count) {
    std::string text;
    for (int i = 0; i < count; ++i) text += "[Round \"" + std::to_string(i * 7919L) + "\"]\n\n1. e4 e5 *\n\n";
    return text;
}

struct Contents {
    std::vector<io::Document> documents;
    std::string text;
    std::string error;
    std::size_t passed_over = 0;
    std::vector<io::Stretch> stretches;  ///< of the last document
};

inline Contents read_input(const std::string& path, const std::string& encoding = "", std::size_t step = 50'000) {
    Contents contents;
    std::string buffer(step, '\0');
    try {
        io::Documents documents{io::list_inputs({path}, formats::recogniser).inputs.at(0), encoding, 0,
                                &formats::recogniser};
        while (auto document = documents.next()) {
            const auto source = std::move(document->source);
            contents.documents.push_back(std::move(*document));
            while (const std::size_t size = source->read(buffer)) contents.text.append(buffer, 0, size);
            contents.stretches = contents.documents.back().stretches->take(0, contents.text.size());
        }
        contents.passed_over = documents.passed_over();
    } catch (const io::Error& error) {
        contents.error = error.what();
    }
    return contents;
}

}  // namespace movetext::test
