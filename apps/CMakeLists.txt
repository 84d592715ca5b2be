find_package(CLI11 REQUIRED)

# Reading options takes no time to speak of, and CLI11 compiles far sooner this way.
add_compile_options(-O0)

file(GLOB sources CONFIGURE_DEPENDS command/*.cpp)
add_library(movetext_command STATIC ${sources})
movetext_unity_by_folder(movetext_command)
target_include_directories(movetext_command PUBLIC .)
target_link_libraries(movetext_command PUBLIC movetext_internal PRIVATE CLI11::CLI11)
target_compile_definitions(movetext_command PRIVATE MOVETEXT_VERSION="${PROJECT_VERSION}")

# Each file here is one tool: validate.cpp becomes pgn-validate.
add_custom_target(tools)
file(GLOB mains CONFIGURE_DEPENDS *.cpp)
foreach(main IN LISTS mains)
    get_filename_component(name ${main} NAME_WE)
    add_executable(pgn-${name} ${main})
    target_link_libraries(pgn-${name} PRIVATE movetext_command)
    add_dependencies(tools pgn-${name})
endforeach()
