# Everything under this folder is linked into the program, uncompressed, so that it can be read in place. So are the manual
# and the translations.
set(entries "")
function(bundle alias file)
    set(entries "${entries}<file alias=\"${alias}\">${file}</file>\n" PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*)
foreach(file IN LISTS files)
    bundle(${file} ${CMAKE_CURRENT_SOURCE_DIR}/${file})
endforeach()

file(GLOB_RECURSE pages CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/docs/*)
foreach(page IN LISTS pages ITEMS README.md)
    bundle(manual/${page} ${PROJECT_SOURCE_DIR}/${page})
endforeach()

find_program(LRELEASE NAMES lrelease lrelease-qt6 HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
    cmake_path(GET catalogue STEM name)
    set(compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
    add_custom_command(OUTPUT ${compiled} COMMAND ${LRELEASE} -silent -nounfinished ${catalogue} -qm ${compiled}
                       DEPENDS ${catalogue} VERBATIM)
    bundle(translations/${name}.qm ${compiled})
endforeach()

file(CONFIGURE OUTPUT resources.qrc CONTENT "<RCC><qresource>\n${entries}</qresource></RCC>\n")
qt_add_big_resources(object ${CMAKE_CURRENT_BINARY_DIR}/resources.qrc OPTIONS --no-compress)

add_library(resources STATIC ${object})
set_target_properties(resources PROPERTIES LINKER_LANGUAGE CXX)
target_link_libraries(resources PUBLIC Qt6::Core)
