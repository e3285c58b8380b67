# What cmake --install installs, and the Debian package of it.
include(GNUInstallDirs)
find_package(Python3 3.11 REQUIRED COMPONENTS Interpreter)

set(id org.rackatlas.RackAtlas)
set(made ${PROJECT_BINARY_DIR}/documents)
set(documents ${made}/rackatlas.1.gz ${made}/rackatlas ${made}/_rackatlas ${made}/changelog.gz ${made}/copyright)
add_custom_command(
    OUTPUT ${documents}
    COMMAND Python3::Interpreter -B tools/documents.py $<TARGET_FILE:rackatlas> ${made}
    DEPENDS rackatlas tools/documents.py packaging/copyright
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    COMMENT "Writing the man page and the completions"
    VERBATIM)
add_custom_target(documents ALL DEPENDS ${documents})

set(share ${CMAKE_INSTALL_DATAROOTDIR})
install(TARGETS rackatlas)
install(FILES packaging/${id}.desktop DESTINATION ${share}/applications)
install(FILES packaging/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES packaging/${id}.xml DESTINATION ${share}/mime/packages)
install(FILES resources/theme/rackatlas.svg DESTINATION ${share}/icons/hicolor/scalable/apps RENAME ${id}.svg)
install(FILES ${made}/rackatlas.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${made}/rackatlas DESTINATION ${share}/bash-completion/completions)
install(FILES ${made}/_rackatlas DESTINATION ${share}/zsh/vendor-completions)
install(FILES ${made}/changelog.gz ${made}/copyright README.md DESTINATION ${share}/doc/rackatlas)
install(DIRECTORY docs DESTINATION ${share}/doc/rackatlas)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME rackatlas)
set(CPACK_PACKAGE_CONTACT "RackAtlas maintainers <maintainers@rackatlas.invalid>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "planner for GPU infrastructure")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "\
Draw sites, halls, racks and the links between them on one map, and see power,
cooling, PUE, cost and bandwidth follow. RackAtlas proposes where capacity
should go, compares scenarios, and writes reports, slides and workbooks. It
works offline, and its engine also runs from the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded as the program runs: Qt's platforms and its own texts, and OpenGL for 3D.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "qt6-qpa-plugins, qt6-translations-l10n, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-noto-cjk | fonts-wqy-microhei")
include(CPack)
