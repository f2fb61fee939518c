cmake_minimum_required(VERSION 3.25)
project(Assayer VERSION 0.1.0 DESCRIPTION "A workbench for auditing AI-agent skill bundles" LANGUAGES C CXX)

list(APPEND CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/cmake")
include(BuildSettings)
include(Dependencies)
include(Grammars)

add_subdirectory(core)
add_subdirectory(resources)
add_subdirectory(views)
add_subdirectory(app)

include(CTest)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
