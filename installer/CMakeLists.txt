# What `cmake --install` and the package hold. Models, icons, translations and the manual are inside the programs.
include(GNUInstallDirs)
set(documents ${CMAKE_INSTALL_DATAROOTDIR}/doc/whorl)

install(TARGETS whorl whorl-cli)
install(FILES desktop/whorl.desktop DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/applications)
install(FILES desktop/whorl.xml DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/mime/packages)
install(FILES ../resources/icons/whorl.svg DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps)
install(FILES ../docs/licences.md DESTINATION ${documents} RENAME copyright)
# These are compiled in, so no package of theirs brings their notices.
foreach(library cli11 dlib nanoflann)
    install(FILES /usr/share/doc/lib${library}-dev/copyright DESTINATION ${documents} RENAME copyright.${library} OPTIONAL)
endforeach()

configure_file(cmake/InstallPages.cmake.in InstallPages.cmake @ONLY)
install(CODE "set(whorl_cli \"$<TARGET_FILE:whorl-cli>\")")
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/InstallPages.cmake)

set(CPACK_GENERATOR DEB)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_NAME whorl)
set(CPACK_PACKAGE_CONTACT "The Whorl project" CACHE STRING "The package's Maintainer field: Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for fingerprint examiners")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
"Enrols ten-print cards and irises, searches them with a print, a crime-scene
mark or an eye, and takes a mark from its photograph to a verified conclusion
and a court chart. Also compares codecs and measures error rates. Works
offline, in a window or on the command line.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded at run time, which dpkg-shlibdeps cannot see. The SVG plugins come with libqt6svg6, which it can.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, qt6-qpa-plugins, qt6-translations-l10n")
# The fonts are for names in other scripts.
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-droid-fallback, fonts-noto-core, hicolor-icon-theme, shared-mime-info")
include(CPack)
