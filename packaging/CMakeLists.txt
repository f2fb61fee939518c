# What `cmake --install` lays out, and the Debian package made of it.

include(GNUInstallDirs)

set(manuals "${CMAKE_CURRENT_BINARY_DIR}/assayer.1.gz" "${CMAKE_CURRENT_BINARY_DIR}/assayer-cli.1.gz")
add_custom_command(OUTPUT ${manuals}
    COMMAND assayer-cli --man-page > assayer-cli.1
    COMMAND "${CMAKE_COMMAND}" -E copy "${CMAKE_CURRENT_SOURCE_DIR}/assayer.1" .
    COMMAND gzip -9nf assayer.1 assayer-cli.1
    DEPENDS assayer-cli assayer.1
    COMMENT "Writing the manual pages" VERBATIM)
add_custom_target(manuals ALL DEPENDS ${manuals})

# The workbench finds `assayer-cli` beside itself, and both carry their resources, so any prefix works.
install(TARGETS assayer assayer-cli)
install(FILES ${manuals} DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")
install(FILES assayer.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
install(FILES assayer.metainfo.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/metainfo"
    RENAME org.assayer.Assayer.metainfo.xml)
install(FILES assayer-mime.xml DESTINATION "${CMAKE_INSTALL_DATADIR}/mime/packages" RENAME assayer.xml)
install(FILES "${PROJECT_SOURCE_DIR}/resources/icons/assayer.svg"
    DESTINATION "${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps")

set(documents "${CMAKE_INSTALL_DATADIR}/doc/assayer")
install(FILES copyright "${PROJECT_SOURCE_DIR}/LICENSE" DESTINATION "${documents}")
install(FILES "${PROJECT_SOURCE_DIR}/README.md" DESTINATION "${documents}" OPTIONAL)
install(DIRECTORY "${PROJECT_SOURCE_DIR}/docs" DESTINATION "${documents}")

# The licences of what is compiled in. Those of header-only libraries are the copies that Debian ships.
foreach(package tree-sitter tree-sitter-bash tree-sitter-javascript tree-sitter-powershell tree-sitter-python
        tree-sitter-typescript)
    install(FILES "${GRAMMAR_MODULES}/${package}/LICENSE" DESTINATION "${documents}/licences" RENAME "${package}")
endforeach()
install(FILES "${GRAMMAR_MODULES}/tree-sitter/vendor/tree-sitter/lib/src/unicode/LICENSE"
    DESTINATION "${documents}/licences" RENAME tree-sitter-unicode)
foreach(package libkainjow-mustache-dev libtomlplusplus-dev nlohmann-json3-dev)
    install(FILES "/usr/share/doc/${package}/copyright" DESTINATION "${documents}/licences" RENAME "${package}" OPTIONAL)
endforeach()

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME assayer)
set(CPACK_PACKAGE_CONTACT "The Assayer maintainers")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "workbench for auditing AI-agent skill bundles")
set(CPACK_PACKAGE_DESCRIPTION "Assayer opens a skill bundle, shows its files with findings inline, draws where
secrets and untrusted data flow, records a person's decisions and exports an
audit page. assayer-cli does the same for scripts and CI.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is loaded or started at run time, which the programs' libraries do not show.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "fonts-dejavu-core, graphviz, qt6-qpa-plugins")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "ca-certificates, fonts-inter, openssh-client, poppler-data, qt6-translations-l10n, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, gnome-keyring")
include(CPack)
