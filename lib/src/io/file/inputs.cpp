#include "io/file/inputs.hpp"

#include <dirent.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <set>

#include "io/documents.hpp"
#include "io/error.hpp"
#include "io/file/descriptor.hpp"
#include "io/file/names.hpp"
#include "io/lookahead.hpp"
#include "io/output.hpp"
#include "text/strings.hpp"

namespace movetext::io {
namespace {

using FileStatus = struct stat;

struct FolderEntry {
    std::string name;
    bool plain_file;  // false also where the file system does not say
};

Input failed_input(std::string path) {
    return {.path = std::move(path), .error = "cannot be opened: " + system_failure()};
}

Input input_for(std::string path, const FileStatus& status) {
    Input input{.path = std::move(path), .state = state_in(status)};
    if (S_ISREG(status.st_mode)) input.size = status.st_size;
    return input;
}

/// Nothing, with `errno` set, if the folder cannot be read.
std::optional<std::vector<FolderEntry>> sorted_entries(const std::string& path) {
    DIR* folder = ::opendir(path.c_str());
    if (!folder) return std::nullopt;
    std::vector<FolderEntry> entries;
    errno = 0;
    while (const dirent* entry = ::readdir(folder)) {
        const std::string_view name = entry->d_name;
        if (name == "." || name == ".." || name == ".git" || name == ".hg" || name == ".svn") continue;
        entries.push_back({std::string{name}, entry->d_type == DT_REG});
    }
    const int failure = errno;
    ::closedir(folder);
    errno = failure;
    if (failure != 0) return std::nullopt;
    std::sort(entries.begin(), entries.end(), [](const auto& a, const auto& b) { return a.name < b.name; });
    return entries;
}

/// One that cannot be read may hold games, so its fault has to be reported.
bool may_hold_games(const Input& input, const Recogniser& recogniser) {
    try {
        Documents documents{input, ""};
        auto document = documents.next();
        return document &&
               recogniser.shows_games(without_compression(input.path), Lookahead{std::move(document->source)}.head());
    } catch (const Error&) {
        return true;
    }
}

/// `pgn-convert base.*` names a database's every file, and means the database once.
void pass_over_companions(Listing& listing, const Recogniser& recogniser) {
    std::set<std::string> companions;
    for (const Input& input : listing.inputs) {
        for (const std::string& path : companions_of(input.path)) companions.insert(text::lower_case(path));
    }
    if (companions.empty()) return;
    listing.passed_over += std::erase_if(listing.inputs, [&](const Input& input) {
        return companions.contains(text::lower_case(input.path)) && input.size && !may_hold_games(input, recogniser);
    });
}

class FolderWalk {
public:
    FolderWalk(Listing& listing, const Recogniser& recogniser) : listing_{listing}, recogniser_{recogniser} {}

    void enter(const std::string& path, const FileStatus& status) {
        if (!seen_.emplace(status.st_dev, status.st_ino).second) return;
        const auto entries = sorted_entries(path);
        if (!entries) return listing_.inputs.push_back(failed_input(path));
        const std::string prefix = path.ends_with('/') ? path : path + '/';
        for (const FolderEntry& entry : *entries) {
            if (!visit(prefix + entry.name, entry.plain_file)) ++listing_.passed_over;
        }
    }

private:
    /// False for a file that is passed over.
    bool visit(std::string path, bool plain_file) {
        const NamedAs named = named_as(path, recogniser_);
        if (named == NamedAs::other && plain_file) return false;
        FileStatus status{};
        if (::stat(path.c_str(), &status) != 0) {
            if (named != NamedAs::games && errno != EACCES) return false;
            listing_.inputs.push_back(failed_input(std::move(path)));
        } else if (S_ISDIR(status.st_mode)) {
            enter(path, status);
        } else {
            if (named == NamedAs::other || !S_ISREG(status.st_mode)) return false;
            Input input = input_for(std::move(path), status);
            input.from_folder = true;
            if (named == NamedAs::perhaps && !may_hold_games(input, recogniser_)) return false;
            listing_.inputs.push_back(std::move(input));
        }
        return true;
    }

    Listing& listing_;
    const Recogniser& recogniser_;
    std::set<std::pair<dev_t, ino_t>> seen_;  // each folder is entered once, which ends link loops
};

}  // namespace

Listing list_inputs(const std::vector<std::string>& paths, const Recogniser& recogniser) {
    Listing listing;
    for (const std::string& path : paths.empty() ? std::vector<std::string>{"-"} : paths) {
        FileStatus status{};
        if (path == "-") {
            listing.inputs.push_back({.path = path, .state = state_of(STDIN_FILENO)});
        } else if (::stat(path.c_str(), &status) != 0) {
            listing.inputs.push_back(failed_input(path));
        } else if (S_ISDIR(status.st_mode)) {
            const std::size_t before = listing.inputs.size();
            FolderWalk{listing, recogniser}.enter(path, status);
            if (listing.inputs.size() == before)
                listing.inputs.push_back({.path = path, .error = std::string{no_games_in_folder}});
        } else {
            listing.inputs.push_back(input_for(path, status));
        }
    }
    pass_over_companions(listing, recogniser);
    return listing;
}

}  // namespace movetext::io
