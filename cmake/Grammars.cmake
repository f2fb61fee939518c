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
set(runtime_options -w -fvisibility=hidden "-I${runtime}/include" "-I${runtime}/src"
    -DTREE_SITTER_HIDE_SYMBOLS -D_POSIX_C_SOURCE=200112L -D_DEFAULT_SOURCE "$<$<CONFIG:Release>:-O3>")
add_library(tree_sitter STATIC)
target_include_directories(tree_sitter SYSTEM PUBLIC "${runtime}/include")
set_source_files_properties("${runtime}/src/lib.c" PROPERTIES COMPILE_OPTIONS "${runtime_options}")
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
set_source_files_properties("${GRAMMAR_MODULES}/tree-sitter-bash/src/parser.c" PROPERTIES
    COMPILE_OPTIONS "-include;${PROJECT_SOURCE_DIR}/grammars/bash_lexer_fix.h")

# GCC makes the runtime a sixth faster when it knows which of its paths are hot. So a counting build first parses the
# grammars' own JavaScript, which is pinned with them. Both builds write one object, after which GCC names the counts.
if(CMAKE_C_COMPILER_ID STREQUAL GNU AND CMAKE_BUILD_TYPE STREQUAL Release AND NOT CMAKE_CROSSCOMPILING)
    separate_arguments(flags NATIVE_COMMAND "${CMAKE_C_FLAGS} ${CMAKE_C_FLAGS_RELEASE}")
    set(compile "${CMAKE_C_COMPILER}" ${flags} -fPIC -fno-plt ${runtime_options} ${ASSAYER_HOT_CODE_OPTIONS})
    set(exercise "${PROJECT_SOURCE_DIR}/grammars/exercise.c"
        "${GRAMMAR_MODULES}/tree-sitter-javascript/src/parser.c" "${GRAMMAR_MODULES}/tree-sitter-javascript/src/scanner.c")
    file(GLOB samples "${GRAMMAR_MODULES}/tree-sitter-*/grammar.js" "${GRAMMAR_MODULES}/tree-sitter/index.js")
    add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/grammars/runtime.o"
        COMMAND "${CMAKE_COMMAND}" -E rm -f runtime.gcda
        COMMAND ${compile} -fprofile-generate -c "${runtime}/src/lib.c" -o runtime.o
        COMMAND ${compile} -O0 ${exercise} runtime.o -lgcov -o exercise
        COMMAND ./exercise ${samples}
        COMMAND ${compile} -fprofile-use -fprofile-partial-training -c "${runtime}/src/lib.c" -o runtime.o
        DEPENDS "${runtime}/src/lib.c" ${exercise}
        WORKING_DIRECTORY "${PROJECT_BINARY_DIR}/grammars"
        COMMENT "Profiling and compiling tree-sitter" VERBATIM)
    target_sources(tree_sitter PRIVATE "${PROJECT_BINARY_DIR}/grammars/runtime.o")
else()
    target_sources(tree_sitter PRIVATE "${runtime}/src/lib.c")
endif()
