# The libraries that come from the system. packaging/build-packages.txt names their Debian packages.

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent DBus Network Widgets Svg Test)
find_package(Qt6Keychain REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(SQLite3 REQUIRED)

find_package(PkgConfig REQUIRED)
pkg_check_modules(ENGINE_LIBRARIES REQUIRED IMPORTED_TARGET
    icu-uc libarchive libhs libpsl md4c nettle poppler-cpp re2 tomlplusplus yaml-cpp yara zlib)
pkg_check_modules(TCMALLOC REQUIRED IMPORTED_TARGET libtcmalloc_minimal)
pkg_check_modules(CORE_LIBRARIES REQUIRED IMPORTED_TARGET libgit2 libzstd md4c-html)

find_path(QSCINTILLA_INCLUDE_DIR Qsci/qsciscintilla.h PATH_SUFFIXES qt6 REQUIRED)
find_library(QSCINTILLA_LIBRARY qscintilla2_qt6 REQUIRED)
add_library(QScintilla UNKNOWN IMPORTED)
set_target_properties(QScintilla PROPERTIES
    IMPORTED_LOCATION "${QSCINTILLA_LIBRARY}"
    INTERFACE_INCLUDE_DIRECTORIES "${QSCINTILLA_INCLUDE_DIR}")
