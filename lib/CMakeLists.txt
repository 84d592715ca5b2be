# Header-only, and so needed only to build the library.
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

# The private headers, and what they include.
add_library(movetext_headers INTERFACE)
target_include_directories(movetext_headers INTERFACE src include)
target_link_libraries(movetext_headers INTERFACE fmt::fmt tl::expected nlohmann_json::nlohmann_json)
# A tool loads only the shared libraries that it uses, which keeps its start short.
target_link_options(movetext_headers INTERFACE LINKER:--as-needed)

function(movetext_add_library name)
    add_library(${name} STATIC ${ARGN})
    movetext_unity_by_folder(${name})
    target_compile_definitions(${name} PRIVATE MOVETEXT_VERSION="${PROJECT_VERSION}")
    # It can be part of a shared library, such as the Python module. The option keeps its functions as quick as without.
    set_target_properties(${name} PROPERTIES POSITION_INDEPENDENT_CODE ON)
    target_compile_options(${name} PRIVATE -fno-semantic-interposition)
    target_link_libraries(${name} PRIVATE ${MOVETEXT_LIBRARIES} $<BUILD_INTERFACE:movetext_headers>)
endfunction()

# The core is what pgn-validate needs. It can be built without the other tools' code and packages.
file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} src/*.cpp)
set(other_sources ${core_sources})
list(FILTER other_sources INCLUDE REGEX "^src/(api|engine|render/raster|tools/[^/]+)/")
list(FILTER other_sources EXCLUDE REGEX "^src/tools/(index/use|output/|validate/)")
list(REMOVE_ITEM core_sources ${other_sources})
movetext_add_library(movetext_core ${core_sources})
# Highway has this file include itself, once for each instruction set.
set_source_files_properties(src/reader/screen/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    # Left to itself, GCC clears small structs with `rep stos`. In vector code, it builds each constant anew from a
    # register, and joins scalars into vectors that have to wait for the stores before them.
    target_compile_options(movetext_core PRIVATE -mstringop-strategy=libcall)
    set_source_files_properties(src/reader/screen/kernels.cpp src/syntax/skim.cpp src/syntax/tidy_tags.cpp
        PROPERTIES COMPILE_OPTIONS "-mtune-ctrl=^inter_unit_moves_to_vec;-fno-tree-slp-vectorize")
endif()

# Some builds of xxHash can choose the widest vectors at run time, which is quicker for the pages of an index.
include(CheckCXXSymbolExists)
set(CMAKE_REQUIRED_LIBRARIES PkgConfig::movetext_xxhash)
check_cxx_symbol_exists(XXH3_64bits_withSeed_dispatch xxh_x86dispatch.h MOVETEXT_XXHASH_DISPATCHES)
unset(CMAKE_REQUIRED_LIBRARIES)
if(MOVETEXT_XXHASH_DISPATCHES)
    target_compile_definitions(movetext_core PRIVATE MOVETEXT_XXHASH_DISPATCHES)
endif()

# The viewer's HTML, CSS and JavaScript become strings in the library.
set(web ${CMAKE_CURRENT_SOURCE_DIR}/src/formats/html/web)
set(embed ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
file(GLOB web_files CONFIGURE_DEPENDS ${web}/*)
add_custom_command(OUTPUT page_assets.cpp
    COMMAND ${CMAKE_COMMAND} -DWEB=${web} -DOUTPUT=page_assets.cpp -P ${embed}
    DEPENDS ${web_files} ${embed} VERBATIM)
target_sources(movetext_core PRIVATE page_assets.cpp)

if(validate_only)
    return()
endif()

# The library that is installed holds the core too.
movetext_add_library(movetext ${other_sources})
target_sources(movetext PRIVATE $<TARGET_OBJECTS:movetext_core>)
add_dependencies(movetext movetext_core)
add_library(movetext::movetext ALIAS movetext)
target_compile_features(movetext PUBLIC cxx_std_20)
target_include_directories(movetext
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>)

# What the other tools and the tests link to.
add_library(movetext_internal INTERFACE)
target_link_libraries(movetext_internal INTERFACE movetext movetext_headers)

# Only render/raster calls librsvg and giflib. The library is static, so a program that draws no pixels needs neither,
# and is spared the time that librsvg takes to start. One that does links to movetext_pictures.
find_package(GIF 5.1 REQUIRED)
pkg_check_modules(movetext_rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.46)
target_include_directories(movetext SYSTEM PRIVATE ${movetext_rsvg_INCLUDE_DIRS} ${GIF_INCLUDE_DIRS})
add_library(movetext_pictures INTERFACE)
target_link_libraries(movetext_pictures INTERFACE movetext PkgConfig::movetext_rsvg GIF::GIF)

# Likewise, only this file calls cpp-httplib, and pgn-serve links to movetext_server.
# Debian has it as a library, and other systems as a header alone.
set(server src/tools/serve/server.cpp)
pkg_check_modules(movetext_httplib QUIET cpp-httplib>=0.11)
find_path(MOVETEXT_HTTPLIB_FOLDER httplib.h)
if(MOVETEXT_HTTPLIB_FOLDER)
    target_include_directories(movetext SYSTEM PRIVATE ${MOVETEXT_HTTPLIB_FOLDER})
    set_source_files_properties(${server} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
        COMPILE_OPTIONS "${movetext_httplib_CFLAGS}")
    add_library(movetext_server INTERFACE)
    target_link_libraries(movetext_server INTERFACE movetext ${movetext_httplib_LINK_LIBRARIES})
else()
    set_source_files_properties(${server} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON HEADER_FILE_ONLY ON)
endif()
