# Header-only, and so needed only to build the library.
find_package(tl-expected REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(movetext STATIC ${sources})
add_library(movetext::movetext ALIAS movetext)
movetext_unity_by_folder(movetext)
# Highway has this file include itself, once for each instruction set.
set_source_files_properties(src/reader/screen/kernels.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_features(movetext PUBLIC cxx_std_20)
target_compile_definitions(movetext PRIVATE MOVETEXT_VERSION="${PROJECT_VERSION}")
# It can be part of a shared library, such as the Python module. The option keeps its functions as quick as without.
set_target_properties(movetext PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(movetext PRIVATE -fno-semantic-interposition)
target_include_directories(movetext
    PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:include>
    PRIVATE src)
target_link_libraries(movetext PRIVATE ${MOVETEXT_LIBRARIES}
    $<BUILD_INTERFACE:tl::expected> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

# Only render/raster calls librsvg and giflib. The library is static, so a program that draws no pixels needs neither,
# and is spared the time that librsvg takes to start. One that does links to movetext_pictures.
find_package(GIF 5.1 REQUIRED)
pkg_check_modules(movetext_rsvg REQUIRED IMPORTED_TARGET librsvg-2.0>=2.46)
target_include_directories(movetext SYSTEM PRIVATE ${movetext_rsvg_INCLUDE_DIRS} ${GIF_INCLUDE_DIRS})
add_library(movetext_pictures INTERFACE)
target_link_libraries(movetext_pictures INTERFACE movetext PkgConfig::movetext_rsvg GIF::GIF)

# The viewer's HTML, CSS and JavaScript become strings in the library.
set(web ${CMAKE_CURRENT_SOURCE_DIR}/src/formats/html/web)
set(embed ${PROJECT_SOURCE_DIR}/cmake/EmbedPage.cmake)
file(GLOB web_files CONFIGURE_DEPENDS ${web}/*)
add_custom_command(OUTPUT page_assets.cpp
    COMMAND ${CMAKE_COMMAND} -DWEB=${web} -DOUTPUT=page_assets.cpp -P ${embed}
    DEPENDS ${web_files} ${embed} VERBATIM)
target_sources(movetext PRIVATE page_assets.cpp)

# What the tools and tests link to: the library with its private headers.
add_library(movetext_internal INTERFACE)
target_include_directories(movetext_internal INTERFACE src)
target_link_libraries(movetext_internal INTERFACE movetext fmt::fmt tl::expected nlohmann_json::nlohmann_json)
# A tool loads only the shared libraries that it uses, which keeps its start short.
target_link_options(movetext_internal INTERFACE LINKER:--as-needed)
