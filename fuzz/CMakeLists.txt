# The library must be built with -fsanitize=fuzzer-no-link as well; `./run fuzz` sees to that.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

set(support ${PROJECT_SOURCE_DIR}/tests/support)
add_library(fuzz_support STATIC ${support}/catalog.cpp ${support}/invariants.cpp ${support}/reading.cpp
    ${support}/screening.cpp moves.cpp)
target_include_directories(fuzz_support PUBLIC ${PROJECT_SOURCE_DIR}/tests .)
target_link_libraries(fuzz_support PUBLIC movetext_internal ${MOVETEXT_LIBRARIES})

if(MOVETEXT_TOOLS)
    target_sources(pgn-replay PRIVATE sanitizer_defaults.cpp)
endif()

add_custom_target(fuzzers)
function(add_fuzzer name source)
    add_executable(fuzz-${name} targets/${source})
    target_link_libraries(fuzz-${name} PRIVATE fuzz_support)
    target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
    add_dependencies(fuzzers fuzz-${name})
endfunction()

foreach(name descriptive records screen index json native rules expression aliases engine requests)
    add_fuzzer(${name} ${name}.cpp)
endforeach()
foreach(family chess server fairy draughts xiangqi othello)
    add_fuzzer(${family} family.cpp)
    target_compile_definitions(fuzz-${family} PRIVATE FAMILY="${family}")
endforeach()
