# The library is static, so a program also links to what it uses.
include(${CMAKE_CURRENT_LIST_DIR}/Dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/movetext-targets.cmake)
