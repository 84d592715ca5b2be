#pragma once

#include <archive.h>
#include <archive_entry.h>

#include "io/shared_library.hpp"

namespace movetext::io {

/// The part of libarchive that reads zip and tar files. It is loaded on first use.
class Libarchive {
public:
    /// Throws Error if the library is not installed.
    static const Libarchive& get();

private:
    SharedLibrary library_{"libarchive", 13, "reading a zip or tar archive needs libarchive"};

public:
    decltype(&archive_read_new) read_new = library_.find("archive_read_new");
    decltype(&archive_read_free) read_free = library_.find("archive_read_free");
    decltype(&archive_read_support_format_zip) support_zip = library_.find("archive_read_support_format_zip");
    decltype(&archive_read_support_format_tar) support_tar = library_.find("archive_read_support_format_tar");
    decltype(&archive_read_set_seek_callback) set_seek_callback = library_.find("archive_read_set_seek_callback");
    decltype(&archive_read_open) open = library_.find("archive_read_open");
    decltype(&archive_read_next_header) next_header = library_.find("archive_read_next_header");
    decltype(&archive_read_data_block) data_block = library_.find("archive_read_data_block");
    decltype(&archive_error_string) error_string = library_.find("archive_error_string");
    decltype(&archive_entry_pathname) pathname = library_.find("archive_entry_pathname");
    decltype(&archive_entry_filetype) filetype = library_.find("archive_entry_filetype");
};

}  // namespace movetext::io
