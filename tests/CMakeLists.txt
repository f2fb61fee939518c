# One GoogleTest program for each folder that mirrors core/, and one Qt Test program for each file in views/ and gui/.

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

# Tests run briefly and there are many, so their build time matters more than their speed.
add_compile_options(-O0)

assayer_sources(support_sources support)
add_library(test_support STATIC ${support_sources})
target_link_libraries(test_support PUBLIC assayer_settings assayer_engine GTest::gmock rapidcheck)
target_precompile_headers(test_support PRIVATE
    ${ASSAYER_STANDARD_HEADERS} <gmock/gmock.h> <nlohmann/json.hpp> <QCoreApplication> <QDir> <QTemporaryDir>)
set_source_files_properties(support/paths.cpp PROPERTIES
    COMPILE_DEFINITIONS "ASSAYER_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"" SKIP_PRECOMPILE_HEADERS ON)

# Apart from the library, out of which the linker could pull it into a Qt Test program.
add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PRIVATE test_support)
target_precompile_headers(test_main REUSE_FROM test_support)

function(assayer_add_test name)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES TIMEOUT 1500 ENVIRONMENT
        "QT_QPA_PLATFORM=offscreen;RC_PARAMS=seed=1;LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leak-suppressions.txt")
endfunction()

set(engine_suites model bundle syntax flow rules profile scan)
foreach(suite ${engine_suites} audit airq importers services report gate registry training fuzz cli)
    assayer_sources(sources ${suite})
    if(sources)
        add_executable(${suite}_tests ${sources})
        target_link_libraries(${suite}_tests PRIVATE test_main test_support)
        if(NOT suite IN_LIST engine_suites)
            target_link_libraries(${suite}_tests PRIVATE assayer_core)
        endif()
        if(suite MATCHES "^(scan|registry|cli)$")
            add_dependencies(${suite}_tests assayer-cli)
        endif()
        target_precompile_headers(${suite}_tests REUSE_FROM test_support)
        assayer_add_test(${suite}_tests)
    endif()
endforeach()

add_executable(faulty-worker scan/faulty_worker/main.cpp)
target_link_libraries(faulty-worker PRIVATE assayer_engine)
add_dependencies(scan_tests faulty-worker)

include(report/sarif_schema/Install.cmake)

if(ASSAYER_SANITIZE)
    foreach(target assayer_engine assayer_core assayer-cli)
        target_compile_options(${target} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    add_executable(assayer-fuzz "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/main.cpp" "${CMAKE_CURRENT_SOURCE_DIR}/fuzz/targets.cpp")
    target_link_libraries(assayer-fuzz PRIVATE test_support assayer_core)
    target_link_options(assayer-fuzz PRIVATE -fsanitize=fuzzer)
endif()

if(NOT ASSAYER_WORKBENCH)
    return()
endif()

assayer_sources(window_support_sources window_support)
add_library(window_support STATIC ${window_support_sources})
target_link_libraries(window_support PUBLIC assayer_gui test_support Qt6::Test)
target_precompile_headers(window_support PRIVATE ${ASSAYER_STANDARD_HEADERS} <QtWidgets> <QtTest>)

foreach(folder views gui)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS "${folder}/*_test.cpp")
    foreach(file IN LISTS files)
        get_filename_component(name "${file}" NAME_WE)
        add_executable(${name} "${file}")
        target_link_libraries(${name} PRIVATE window_support)
        target_precompile_headers(${name} REUSE_FROM window_support)
        set_target_properties(${name} PROPERTIES AUTOMOC ON)
        add_dependencies(${name} assayer-cli)
        assayer_add_test(${name})
    endforeach()
endforeach()

# Built by `./dev bench`, and never run as a test.
add_executable(assayer-window-bench EXCLUDE_FROM_ALL bench/window_bench.cpp)
target_link_libraries(assayer-window-bench PRIVATE window_support)
target_precompile_headers(assayer-window-bench REUSE_FROM window_support)
add_dependencies(assayer-window-bench assayer-cli)
