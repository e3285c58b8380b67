# rackatlas_layer(NAME FOLDER [PUBLIC target...] [PRIVATE target...])
# A static library of every source under FOLDER. Includes are written from the project's root.
function(rackatlas_layer name folder)
    cmake_parse_arguments(PARSE_ARGV 2 link "" "" "PUBLIC;PRIVATE")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
    target_link_libraries(${name} PUBLIC ${link_PUBLIC} PRIVATE ${link_PRIVATE})
endfunction()

# Runs moc for a target. CMake 3.25 misses files that are new to an existing build unless its stamp is removed.
function(rackatlas_use_moc target)
    set_target_properties(${target} PROPERTIES AUTOMOC ON)
    file(REMOVE ${CMAKE_CURRENT_BINARY_DIR}/${target}_autogen/timestamp)
endfunction()

# Headers to precompile. A target takes those of the project that most of its sources include, since a change to one
# rebuilds them all. The linter does without them, so it finds a source that forgets its own includes.
set(RACKATLAS_STANDARD_HEADERS
    <algorithm> <array> <cmath> <functional> <map> <memory> <optional> <span> <string> <unordered_map> <variant>
    <vector>)
set(RACKATLAS_RESULT_HEADERS ${RACKATLAS_STANDARD_HEADERS} <core/evaluation/results.h>)
set(RACKATLAS_WINDOW_HEADERS
    ${RACKATLAS_RESULT_HEADERS} <QApplication> <QLayout> <QLabel> <QMouseEvent> <QPainter> <QPainterPath> <QWidget>
    <widgets/theme/theme.h>)
