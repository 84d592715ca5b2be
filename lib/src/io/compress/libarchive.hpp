#pragma once

#include <archive.h>
#include <archive_entry.h>

namespace movetext::io {

/// The part of libarchive that reads zip files. It is loaded on first use: linking it would bring in a dozen
/// libraries and add milliseconds to the start of every run.
class Libarchive {
public:
    /// Throws Error if the library is not installed.
    static const Libarchive& get();

private:
    /// Converts to a pointer to whichever function it initialises.
    struct Symbol {
        void* address;
        template <class Function>
        operator Function*() const {
            return reinterpret_cast<Function*>(address);
        }
    };

    Libarchive();
    Symbol find(const char* name) const;

    void* library_;

public:
    decltype(&archive_read_new) read_new = find("archive_read_new");
    decltype(&archive_read_free) read_free = find("archive_read_free");
    decltype(&archive_read_support_format_zip) support_zip = find("archive_read_support_format_zip");
    decltype(&archive_read_set_seek_callback) set_seek_callback = find("archive_read_set_seek_callback");
    decltype(&archive_read_open) open = find("archive_read_open");
    decltype(&archive_read_next_header) next_header = find("archive_read_next_header");
    decltype(&archive_read_data_block) data_block = find("archive_read_data_block");
    decltype(&archive_error_string) error_string = find("archive_error_string");
    decltype(&archive_entry_pathname) pathname = find("archive_entry_pathname");
    decltype(&archive_entry_filetype) filetype = find("archive_entry_filetype");
};

}  // namespace movetext::io
