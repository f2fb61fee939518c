# Compiles each translations/assayer_CODE.ts, and builds it in as the resource translations/assayer_CODE.qm.

find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

file(GLOB translation_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/translations/*.ts")
set(catalogues "")
foreach(source IN LISTS translation_sources)
    get_filename_component(name "${source}" NAME_WE)
    set(catalogue "${CMAKE_CURRENT_BINARY_DIR}/${name}.qm")
    add_custom_command(OUTPUT "${catalogue}"
        COMMAND Qt6::lrelease -silent -nounfinished "${source}" -qm "${catalogue}"
        DEPENDS "${source}"
        COMMENT "Compiling ${name}.ts" VERBATIM)
    list(APPEND catalogues "${catalogue}")
endforeach()

qt_add_resources(assayer_engine translations
    PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" OPTIONS --no-compress FILES ${catalogues})
