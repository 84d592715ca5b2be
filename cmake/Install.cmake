# The library with its CMake package, the manual, and the Debian package. The tools install themselves.
include(CMakePackageConfigHelpers)

set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/movetext)
install(TARGETS movetext EXPORT movetext-targets)
install(DIRECTORY lib/include/ TYPE INCLUDE)
install(EXPORT movetext-targets NAMESPACE movetext:: DESTINATION ${package_folder})
# A program written against one release works with every later one.
write_basic_package_version_file(movetext-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/movetext-config.cmake cmake/Dependencies.cmake ${PROJECT_BINARY_DIR}/movetext-config-version.cmake
    DESTINATION ${package_folder})

install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs samples spark TYPE DOC PATTERN __pycache__ EXCLUDE)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The movetext maintainers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_PACKAGE_DESCRIPTION "Command-line tools and a C++ library for PGN and PDN: chess and its variants,
xiangqi, draughts and Othello. Every move is replayed through a legality engine.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# The book of openings, and what a program needs to link to the library.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "pgn-extract, pkg-config, libfmt-dev, libtbb-dev, libzstd-dev, zlib1g-dev, \
libbz2-dev, liblzma-dev, libutf8proc-dev, libhwy-dev, libre2-dev, libxxhash-dev, libarchive-dev, libuchardet-dev")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "stockfish, fairy-stockfish, xdg-utils")
include(CPack)
