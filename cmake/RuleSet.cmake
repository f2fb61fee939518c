# Packs the built-in rules and lexicons into the engine. The packer is built from the few sources that read rule
# files, so a change elsewhere in the engine does not run it again.

file(GLOB packer_sources CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/core/rules/set/*.cpp")
add_executable(pack-rules ${packer_sources}
    "${PROJECT_SOURCE_DIR}/core/model/strings.cpp" "${PROJECT_SOURCE_DIR}/core/model/visible_text.cpp")
target_link_libraries(pack-rules PRIVATE assayer_settings PkgConfig::ENGINE_LIBRARIES nlohmann_json::nlohmann_json Qt6::Core)
target_compile_options(pack-rules PRIVATE -O0)
set_target_properties(pack-rules PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}" EXPORT_COMPILE_COMMANDS OFF)

file(GLOB rule_files CONFIGURE_DEPENDS
    "${PROJECT_SOURCE_DIR}/resources/lexicons/*.yaml" "${PROJECT_SOURCE_DIR}/resources/rules/*.yaml")
set(models "${PROJECT_SOURCE_DIR}/resources/prose/prose.model" "${PROJECT_SOURCE_DIR}/resources/prose/acts.model")
set(packed_rules "${CMAKE_CURRENT_BINARY_DIR}/rules.bin")
add_custom_command(OUTPUT "${packed_rules}"
    COMMAND pack-rules "${packed_rules}" ${models} ${rule_files}
    DEPENDS pack-rules ${models} ${rule_files}
    COMMENT "Packing the rules" VERBATIM)

# A compiler cache cannot see the file that the assembler includes, so this one object is never cached.
add_library(assayer_packed_rules STATIC "${PROJECT_SOURCE_DIR}/core/rules/built_in.cpp")
target_link_libraries(assayer_packed_rules PRIVATE assayer_settings)
target_compile_definitions(assayer_packed_rules PRIVATE "ASSAYER_PACKED_RULES=\"${packed_rules}\"")
set_target_properties(assayer_packed_rules PROPERTIES CXX_COMPILER_LAUNCHER "")
set_source_files_properties("${PROJECT_SOURCE_DIR}/core/rules/built_in.cpp" PROPERTIES OBJECT_DEPENDS "${packed_rules}")

get_target_property(sources assayer_engine SOURCES)
list(FILTER sources EXCLUDE REGEX "/rules/built_in\\.cpp$")
set_target_properties(assayer_engine PROPERTIES SOURCES "${sources}")
target_link_libraries(assayer_engine PRIVATE assayer_packed_rules)
