find_package(doctest REQUIRED)
find_package(Python3 REQUIRED COMPONENTS Interpreter)

# Tests spend their time in the library, so they are compiled for a short build.
add_compile_options(-O0)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_include_directories(test_support PUBLIC .)
target_link_libraries(test_support PUBLIC movetext_internal doctest::doctest ${MOVETEXT_LIBRARIES})
target_compile_definitions(test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS)
set_source_files_properties(support/files.cpp PROPERTIES COMPILE_DEFINITIONS MOVETEXT_ROOT="${PROJECT_SOURCE_DIR}")

# One program for each folder that holds *_test.cpp files: games/chess becomes test-games-chess.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source IN LISTS sources)
    get_filename_component(folder ${source} DIRECTORY)
    string(REPLACE "/" "-" name ${folder})
    if(NOT TARGET test-${name})
        add_executable(test-${name})
        target_link_libraries(test-${name} PRIVATE test_support)
        set_target_properties(test-${name} PROPERTIES UNITY_BUILD ${MOVETEXT_UNITY} UNITY_BUILD_BATCH_SIZE 0)
        add_test(NAME ${name} COMMAND test-${name})
    endif()
    target_sources(test-${name} PRIVATE ${source})
endforeach()

# Text is scanned with the widest vectors that are allowed.
foreach(vectors avx2 off)
    foreach(name text syntax)
        add_test(NAME ${name}-${vectors} COMMAND test-${name})
        set_tests_properties(${name}-${vectors} PROPERTIES ENVIRONMENT MOVETEXT_VECTORS=${vectors})
    endforeach()
endforeach()

target_link_libraries(test-tools PRIVATE movetext_pictures)

# The viewer page in a real browser, once `npm ci` has been run there. In CI the test fails without it.
find_program(NPM npm)
if((NPM AND EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/browser/node_modules) OR NOT "$ENV{CI}" STREQUAL "")
    add_test(NAME browser COMMAND ${NPM} --silent test WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/browser)
    set_tests_properties(browser PROPERTIES ENVIRONMENT MOVETEXT_BIN=${PROJECT_BINARY_DIR}/bin)
endif()

# The tools as a user runs them.
function(add_python_test name unittest_name)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B -m unittest ${unittest_name}
        WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/cli)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT
        "MOVETEXT_BIN=${PROJECT_BINARY_DIR}/bin;PYTHONPATH=${CMAKE_CURRENT_SOURCE_DIR}/python:${PROJECT_BINARY_DIR}/python")
endfunction()

file(GLOB scripts CONFIGURE_DEPENDS cli/test_*.py)
list(FILTER scripts EXCLUDE REGEX "/test_cases.py$")
foreach(script IN LISTS scripts)
    get_filename_component(module ${script} NAME_WE)
    string(REPLACE "test_" "cli-" name ${module})
    add_python_test(${name} ${module})
endforeach()

# The Python module.
file(GLOB scripts CONFIGURE_DEPENDS python/test_*.py)
foreach(script IN LISTS scripts)
    get_filename_component(module ${script} NAME_WE)
    string(REPLACE "test_" "python-" name ${module})
    if(MOVETEXT_PYTHON)
        add_python_test(${name} ${module})
    endif()
endforeach()

# Each folder of known answers is a test of its own: data/cases/chess becomes cases-chess.
file(GLOB listings CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/data/cases data/cases/*/expected.jsonl)
list(TRANSFORM listings REPLACE "/.*" "" OUTPUT_VARIABLE folders)
foreach(folder IN LISTS folders ITEMS corpus)
    add_python_test(cases-${folder} test_cases.KnownAnswers.test_${folder})
endforeach()
