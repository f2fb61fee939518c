# Installs the pinned tree-sitter packages (grammars/package-lock.json) into the build folder and compiles them.

set(GRAMMAR_INPUTS package.json package-lock.json .npmrc)
list(TRANSFORM GRAMMAR_INPUTS PREPEND "${PROJECT_SOURCE_DIR}/grammars/")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${GRAMMAR_INPUTS})
set(GRAMMAR_MODULES "${PROJECT_BINARY_DIR}/grammars/node_modules")

file(SHA256 "${PROJECT_SOURCE_DIR}/grammars/package-lock.json" lock_hash)
if(NOT EXISTS "${GRAMMAR_MODULES}/.installed-${lock_hash}")
    find_program(NPM_PROGRAM npm REQUIRED)
    file(COPY ${GRAMMAR_INPUTS} DESTINATION "${PROJECT_BINARY_DIR}/grammars")
    execute_process(COMMAND "${NPM_PROGRAM}" ci
        WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/grammars" COMMAND_ERROR_IS_FATAL ANY)
    file(TOUCH "${GRAMMAR_MODULES}/.installed-${lock_hash}")
endif()

set(runtime "${GRAMMAR_MODULES}/tree-sitter/vendor/tree-sitter/lib")
add_library(tree_sitter STATIC "${runtime}/src/lib.c")
target_include_directories(tree_sitter SYSTEM PUBLIC "${runtime}/include")
set_source_files_properties("${runtime}/src/lib.c" PROPERTIES INCLUDE_DIRECTORIES "${runtime}/src"
    COMPILE_DEFINITIONS "TREE_SITTER_HIDE_SYMBOLS;_POSIX_C_SOURCE=200112L;_DEFAULT_SOURCE"
    COMPILE_OPTIONS "$<$<CONFIG:Release>:-O3>")
set_target_properties(tree_sitter PROPERTIES COMPILE_WARNING_AS_ERROR OFF C_VISIBILITY_PRESET hidden)
target_compile_options(tree_sitter PRIVATE -w)

foreach(grammar bash javascript powershell python typescript/typescript typescript/tsx)
    set(folder "${GRAMMAR_MODULES}/tree-sitter-${grammar}/src")
    target_sources(tree_sitter PRIVATE "${folder}/parser.c" "${folder}/scanner.c")
    set_source_files_properties("${folder}/parser.c" "${folder}/scanner.c" PROPERTIES INCLUDE_DIRECTORIES "${folder}")
endforeach()

foreach(grammar bash python)
    set_source_files_properties("${GRAMMAR_MODULES}/tree-sitter-${grammar}/src/scanner.c" PROPERTIES
        COMPILE_OPTIONS "-include;${PROJECT_SOURCE_DIR}/grammars/${grammar}_scanner_fix.h")
endforeach()
