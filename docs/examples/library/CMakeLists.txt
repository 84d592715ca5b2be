cmake_minimum_required(VERSION 3.22)
project(tidy LANGUAGES CXX)

if(MOVETEXT_GIT_URL)
    include(FetchContent)
    FetchContent_Declare(movetext GIT_REPOSITORY ${MOVETEXT_GIT_URL} GIT_TAG origin/HEAD)
    FetchContent_MakeAvailable(movetext)
else()
    find_package(movetext 1.0 REQUIRED)
endif()

add_executable(tidy tidy.cpp)
target_link_libraries(tidy PRIVATE movetext::movetext)
