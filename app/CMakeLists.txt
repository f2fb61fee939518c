assayer_sources(cli_sources cli)
add_executable(assayer-cli cli/main.cpp ${cli_sources})
target_link_libraries(assayer-cli PRIVATE assayer_core)
target_precompile_headers(assayer-cli REUSE_FROM assayer_core)
# Scans allocate many small things. tcmalloc hands out what was freed last, which is still in the processor's cache.
# The sanitizers bring their own allocator.
if(NOT ASSAYER_SANITIZE)
    target_link_libraries(assayer-cli PRIVATE -Wl,--push-state,--no-as-needed PkgConfig::TCMALLOC -Wl,--pop-state)
endif()

# Run by `./dev train`, and not installed.
add_executable(assayer-passages passages/main.cpp)
target_link_libraries(assayer-passages PRIVATE assayer_engine)

if(NOT ASSAYER_WORKBENCH)
    return()
endif()

# A library, so that the tests drive the same window that the program shows.
assayer_sources(gui_sources gui)
add_library(assayer_gui STATIC ${gui_sources})
target_link_libraries(assayer_gui PUBLIC assayer_views)
target_precompile_headers(assayer_gui REUSE_FROM assayer_views)
set_target_properties(assayer_gui PROPERTIES AUTOMOC ON)
file(GLOB manual CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/docs/*.md")
qt_add_resources(assayer_gui manual PREFIX /manual BASE "${PROJECT_SOURCE_DIR}/docs" OPTIONS --no-compress FILES ${manual})

add_executable(assayer gui/main.cpp)
target_link_libraries(assayer PRIVATE assayer_gui)
target_precompile_headers(assayer REUSE_FROM assayer_views)
# The workbench scans in `assayer-cli` processes.
add_dependencies(assayer assayer-cli)
