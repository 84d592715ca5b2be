find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(pybind11 2.10 CONFIG REQUIRED)

# The module's compiled part. It sees only the installed headers.
file(GLOB sources CONFIGURE_DEPENDS core/*.cpp)
Python3_add_library(python_core MODULE WITH_SOABI ${sources})
movetext_unity_by_folder(python_core)
set(package ${CMAKE_CURRENT_BINARY_DIR}/movetext)
set_target_properties(python_core PROPERTIES
    OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY ${package} CXX_VISIBILITY_PRESET hidden)
target_link_libraries(python_core PRIVATE movetext pybind11::headers)
target_link_options(python_core PRIVATE LINKER:--exclude-libs,ALL LINKER:--as-needed)
target_compile_definitions(python_core PRIVATE MOVETEXT_VERSION="${PROJECT_VERSION}")
install(TARGETS python_core DESTINATION movetext COMPONENT python EXCLUDE_FROM_ALL)

# With these links beside it, the build folder can be put on PYTHONPATH.
file(MAKE_DIRECTORY ${package})
file(GLOB scripts CONFIGURE_DEPENDS movetext/*.py movetext/*.pyi movetext/py.typed)
foreach(script IN LISTS scripts)
    get_filename_component(name ${script} NAME)
    file(CREATE_LINK ${script} ${package}/${name} SYMBOLIC)
endforeach()
