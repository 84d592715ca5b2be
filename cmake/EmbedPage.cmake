# Run as a script: turns the HTML, CSS and JavaScript in the folder WEB into the C++ file OUTPUT.
cmake_minimum_required(VERSION 3.22)

file(READ ${WEB}/handout.html handout)
file(READ ${WEB}/report.html report)
file(READ ${WEB}/page.css style)
file(READ ${WEB}/page.html markup)
string(REPLACE "@style@" "${style}" markup "${markup}")

# A page without a server cannot import, so the modules are joined into one, with the one that starts it last.
file(GLOB modules ${WEB}/*.js)
list(REMOVE_ITEM modules ${WEB}/viewer.js)
foreach(module IN LISTS modules ITEMS ${WEB}/viewer.js)
    file(READ ${module} source)
    string(APPEND script "\n${source}")
endforeach()
string(REGEX REPLACE "\nimport [^\n]*" "" script "${script}")
string(REPLACE "\nexport " "\n" script "${script}")

file(WRITE ${OUTPUT} "#include \"formats/html/assets.hpp\"

#pragma GCC diagnostic ignored \"-Woverlength-strings\"

const std::string_view movetext::formats::page_markup = R\"embedded(${markup})embedded\";
const std::string_view movetext::formats::page_script = R\"embedded(${script})embedded\";
const std::string_view movetext::formats::handout_markup = R\"embedded(${handout})embedded\";
const std::string_view movetext::formats::report_markup = R\"embedded(${report})embedded\";
")
