# Everything under this folder is linked into the program, uncompressed, so that it can be read in place.
file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*)
list(TRANSFORM files REPLACE "(.+)" "<file alias=\"\\1\">${CMAKE_CURRENT_SOURCE_DIR}/\\1</file>")
list(JOIN files "\n" entries)
file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource>\n${entries}\n</qresource></RCC>\n")
qt_add_big_resources(object ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc OPTIONS --no-compress)

add_library(resources STATIC ${object})
set_target_properties(resources PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(resources PUBLIC Qt6::Core)
