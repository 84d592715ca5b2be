find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(TBB REQUIRED)
find_package(Iconv REQUIRED)
find_package(ZLIB REQUIRED)
find_package(BZip2 REQUIRED)
find_package(LibLZMA REQUIRED)
find_package(LibArchive REQUIRED)
pkg_check_modules(movetext_uchardet REQUIRED IMPORTED_TARGET uchardet)
pkg_check_modules(movetext_zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(movetext_utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(movetext_hwy REQUIRED IMPORTED_TARGET libhwy)
pkg_check_modules(movetext_re2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(movetext_xxhash REQUIRED IMPORTED_TARGET libxxhash)

set(MOVETEXT_LIBRARIES
    Threads::Threads fmt::fmt TBB::tbb ZLIB::ZLIB BZip2::BZip2 LibLZMA::LibLZMA LibArchive::LibArchive
    Iconv::Iconv PkgConfig::movetext_hwy PkgConfig::movetext_uchardet
    PkgConfig::movetext_zstd PkgConfig::movetext_utf8proc PkgConfig::movetext_re2 PkgConfig::movetext_xxhash)
