cmake_minimum_required(VERSION 3.22)
project(movetext VERSION 2.0.0 LANGUAGES CXX
    DESCRIPTION "Validate, convert, replay, annotate, repair and search game records")

option(MOVETEXT_TOOLS "Build the command-line tools" ${PROJECT_IS_TOP_LEVEL})
option(MOVETEXT_PYTHON "Build the Python module" OFF)
option(MOVETEXT_TESTS "Build the tests" OFF)
option(MOVETEXT_WERROR "Treat compiler warnings as errors" OFF)
option(MOVETEXT_FUZZ "Build the fuzz targets (needs clang++)" OFF)
# A compiler cache does better with single files.
string(COMPARE EQUAL "${CMAKE_CXX_COMPILER_LAUNCHER}" "" uncached)
option(MOVETEXT_UNITY "Compile each folder as one unit, for a short first build" ${uncached})

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
set(CMAKE_INSTALL_RPATH_USE_LINK_PATH ON)  # for libraries outside the system's folders

# Designated initialisers leave members at their defaults on purpose.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers
    $<$<BOOL:${MOVETEXT_WERROR}>:-Werror>
    $<$<CXX_COMPILER_ID:Clang>:-Wno-bitwise-instead-of-logical>  # hot paths use & and | to avoid branches
    $<$<CXX_COMPILER_ID:GNU>:-Wno-dangling-reference>  # GCC 13 and later take a view of a view for a dangling one
    $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict>)  # GCC 12 misjudges std::string's operator+ (GCC bug 105329)

# `./run validate` sets this in a fresh clone, so as to need no other tool's packages. It is not cached, so any other
# run of CMake gives the whole project.
set(validate_only "$ENV{MOVETEXT_VALIDATE_ONLY}")

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/Unity.cmake)
add_subdirectory(lib)
if(MOVETEXT_TOOLS)
    add_subdirectory(apps)
endif()
if(validate_only)
    return()
endif()
if(MOVETEXT_TOOLS)
    add_executable(screen-share EXCLUDE_FROM_ALL bench/screen_share.cpp)
    target_link_libraries(screen-share PRIVATE movetext_internal)
endif()
if(MOVETEXT_PYTHON)
    add_subdirectory(python)
endif()
if(MOVETEXT_FUZZ)
    add_subdirectory(fuzz)
endif()
if(PROJECT_IS_TOP_LEVEL)
    include(cmake/Install.cmake)
endif()
if(MOVETEXT_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
