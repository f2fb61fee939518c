# Compiler settings, and the helpers that every target is declared with.

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

# Only the engine is worth -O2. The rest waits on people or on SQLite, and builds much faster at -O1.
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_CXX_FLAGS_RELEASE "-O1 -DNDEBUG")

# GCC clears and copies small structures with `rep`, which takes longer to start than the C library takes to finish.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64 AND CMAKE_BUILD_TYPE STREQUAL Release)
    set(ASSAYER_HOT_CODE_OPTIONS -mstringop-strategy=libcall)
endif()

# Lint needs moc's output but no compiled code: the `autogen` target gives just that.
set(CMAKE_GLOBAL_AUTOGEN_TARGET ON)
set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
# The moc of Qt 6.4 cannot parse libstdc++'s <concepts>, so it is told that it has been there already.
set(CMAKE_AUTOMOC_MOC_OPTIONS -D_GLIBCXX_CONCEPTS)

find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
    set(CMAKE_C_COMPILER_LAUNCHER
        env "CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}" CCACHE_INODECACHE=1
        "CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime" "${CCACHE_PROGRAM}")
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_C_COMPILER_LAUNCHER})
endif()

find_program(MOLD_PROGRAM mold)
if(MOLD_PROGRAM)
    add_link_options(-fuse-ld=mold)
endif()
add_link_options(LINKER:--as-needed)

if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
    add_compile_options(
        # Clang raises this one inside the stable_sort of libstdc++ 12.
        -Wno-deprecated-declarations
        # Lets ccache reuse what was built with a precompiled header.
        "SHELL:-Xclang -fno-pch-timestamp")
    # Clang shares a precompiled header between a library and a program only when both have the same kind of code.
    set(CMAKE_CXX_COMPILE_OPTIONS_PIE -fPIC)
endif()

if(ASSAYER_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -gline-tables-only
        # tree-sitter calls each grammar's scanner through a pointer of a slightly different type.
        $<$<COMPILE_LANGUAGE:C>:-fno-sanitize=function>)
    add_compile_definitions(ASSAYER_SANITIZED _GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address,undefined)
endif()

add_library(assayer_settings INTERFACE)
target_include_directories(assayer_settings INTERFACE "${PROJECT_SOURCE_DIR}")
target_compile_definitions(assayer_settings INTERFACE QT_NO_FOREACH)
target_compile_options(assayer_settings INTERFACE
    -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
    # Designated initialisers leave members at their defaults on purpose.
    -Wno-missing-field-initializers
    # GCC 12 raises these two inside std::string and std::optional on correct code.
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>"
    # GCC takes a source that its folder's unit includes for a header, where an anonymous namespace would be a fault.
    "$<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>")

set(ASSAYER_STANDARD_HEADERS
    <algorithm> <array> <chrono> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span> <string>
    <unordered_map> <unordered_set> <variant> <vector> <nlohmann/json_fwd.hpp>)

# assayer_sources(OUT FOLDER...): every source and header below the folders.
function(assayer_sources out)
    set(patterns "")
    foreach(folder IN LISTS ARGN)
        list(APPEND patterns "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.cpp" "${CMAKE_CURRENT_SOURCE_DIR}/${folder}/*.h")
    endforeach()
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${patterns})
    list(FILTER found EXCLUDE REGEX "/main\\.cpp$")
    set(${out} ${found} PARENT_SCOPE)
endfunction()

# Compiles the sources of each folder as one unit, in every target at or below `directory`. Most of a source's cost is
# its headers and their templates, so this takes a quarter of the time. Names in anonymous namespaces must therefore be
# unique in their folder. CMake's own UNITY_BUILD writes absolute paths, which ccache cannot share between checkouts.
function(assayer_compile_by_folder directory)
    get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
    foreach(target IN LISTS targets)
        get_target_property(sources ${target} SOURCES)
        list(FILTER sources INCLUDE REGEX "^${PROJECT_SOURCE_DIR}/(core|views|app|tests)/.*\\.cpp$")
        list(LENGTH sources count)
        if(count LESS 2)
            continue()
        endif()
        set(units "")
        foreach(source IN LISTS sources)
            get_source_file_property(apart "${source}" TARGET_DIRECTORY ${target} SKIP_PRECOMPILE_HEADERS)
            if(apart)
                continue()
            endif()
            set_source_files_properties("${source}" TARGET_DIRECTORY ${target} PROPERTIES HEADER_FILE_ONLY ON)
            file(RELATIVE_PATH source "${PROJECT_SOURCE_DIR}" "${source}")
            cmake_path(GET source PARENT_PATH folder)
            string(MAKE_C_IDENTIFIER "${target}/${folder}" unit)
            list(APPEND units ${unit})
            string(APPEND text_${unit} "#include \"${source}\" // NOLINT(bugprone-suspicious-include)\n")
        endforeach()
        list(REMOVE_DUPLICATES units)
        foreach(unit IN LISTS units)
            set(file "${PROJECT_BINARY_DIR}/units/${unit}.cpp")
            file(CONFIGURE OUTPUT "${file}" CONTENT "${text_${unit}}")
            set_source_files_properties("${file}" TARGET_DIRECTORY ${target} PROPERTIES SKIP_AUTOGEN ON)
            target_sources(${target} PRIVATE "${file}")
        endforeach()
    endforeach()
    get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
    foreach(child IN LISTS children)
        assayer_compile_by_folder("${child}")
    endforeach()
endfunction()
