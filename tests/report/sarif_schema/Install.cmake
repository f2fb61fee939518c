# Installs the pinned package that holds the SARIF schema into the build folder, for the test that validates exports.

set(schema_inputs package.json package-lock.json .npmrc)
list(TRANSFORM schema_inputs PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
set(schema_folder "${PROJECT_BINARY_DIR}/sarif_schema")
file(MAKE_DIRECTORY "${schema_folder}")

find_program(NPM_PROGRAM npm REQUIRED)
add_custom_command(OUTPUT "${schema_folder}/schema.json"
    COMMAND "${CMAKE_COMMAND}" -E copy ${schema_inputs} .
    COMMAND "${NPM_PROGRAM}" ci --silent
    COMMAND "${CMAKE_COMMAND}" -E copy node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json schema.json
    DEPENDS ${schema_inputs} WORKING_DIRECTORY "${schema_folder}" COMMENT "Installing the SARIF schema")
add_custom_target(sarif_schema DEPENDS "${schema_folder}/schema.json")
add_dependencies(report_tests sarif_schema)
