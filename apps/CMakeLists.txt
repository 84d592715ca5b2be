find_package(CLI11 REQUIRED)

# CLI11 compiles sooner this way. At -O0, the linker would give the library slow copies of std::string's members.
add_compile_options($<$<CONFIG:Release>:-O1>)

file(GLOB sources CONFIGURE_DEPENDS command/*.cpp)
add_library(movetext_command STATIC ${sources})
movetext_unity_by_folder(movetext_command)
target_include_directories(movetext_command PUBLIC .)
target_link_libraries(movetext_command PUBLIC movetext_headers PRIVATE CLI11::CLI11)
target_compile_definitions(movetext_command PRIVATE MOVETEXT_VERSION="${PROJECT_VERSION}")

# Each file here is one tool: validate.cpp becomes pgn-validate.
add_custom_target(tools)
set(share ${PROJECT_BINARY_DIR}/share)
file(MAKE_DIRECTORY ${share}/man/man1 ${share}/bash-completion/completions ${share}/zsh/vendor-completions
    ${share}/fish/vendor_completions.d)
if(SKBUILD)  # pip
    set(CMAKE_INSTALL_BINDIR ${SKBUILD_SCRIPTS_DIR})
    set(CMAKE_INSTALL_DATADIR ${SKBUILD_DATA_DIR}/share)
endif()
install(DIRECTORY ${share}/ TYPE DATA COMPONENT tools)
file(GLOB mains CONFIGURE_DEPENDS *.cpp)
if(validate_only)
    set(mains validate.cpp)
elseif(NOT TARGET movetext_server)
    message(WARNING "pgn-serve is left out: it needs cpp-httplib")
    list(FILTER mains EXCLUDE REGEX "/serve.cpp$")
endif()
foreach(main IN LISTS mains)
    get_filename_component(name ${main} NAME_WE)
    add_executable(pgn-${name} ${main})
    target_link_libraries(pgn-${name} PRIVATE movetext_command $<IF:$<STREQUAL:${name},validate>,movetext_core,movetext>)
    add_dependencies(tools pgn-${name})

    # The manual page and the completions come from the tool's own definitions of its options.
    add_custom_command(TARGET pgn-${name} POST_BUILD VERBATIM
        COMMAND pgn-${name} --generate man -o ${share}/man/man1/pgn-${name}.1.gz
        COMMAND pgn-${name} --generate bash -o ${share}/bash-completion/completions/pgn-${name}
        COMMAND pgn-${name} --generate zsh -o ${share}/zsh/vendor-completions/_pgn-${name}
        COMMAND pgn-${name} --generate fish -o ${share}/fish/vendor_completions.d/pgn-${name}.fish)
    install(TARGETS pgn-${name} COMPONENT tools)
endforeach()
if(validate_only)
    return()
endif()
target_link_libraries(pgn-replay PRIVATE movetext_pictures)
if(TARGET pgn-serve)
    target_link_libraries(pgn-serve PRIVATE movetext_server)
endif()
