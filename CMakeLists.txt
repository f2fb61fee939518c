cmake_minimum_required(VERSION 3.25)
project(Assayer VERSION 0.1.0 DESCRIPTION "A workbench for auditing AI-agent skill bundles" LANGUAGES C CXX)

option(ASSAYER_WORKBENCH "Build the workbench and the package, beside the core and the command line" ON)
option(ASSAYER_SANITIZE "Build with AddressSanitizer, UndefinedBehaviorSanitizer and libFuzzer; needs Clang" OFF)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(BuildSettings)
include(Dependencies)
include(Grammars)

add_subdirectory(core)
add_subdirectory(resources)
if(ASSAYER_WORKBENCH)
    add_subdirectory(views)
endif()
add_subdirectory(app)
if(ASSAYER_WORKBENCH)
    add_subdirectory(packaging)
endif()

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

assayer_compile_by_folder("${PROJECT_SOURCE_DIR}")
