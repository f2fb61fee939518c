# The engine turns a bundle into a scan result.
assayer_sources(engine_sources model bundle syntax flow rules profile scan)
add_library(assayer_engine STATIC ${engine_sources})
target_link_libraries(assayer_engine PUBLIC
    assayer_settings tree_sitter PkgConfig::ENGINE_LIBRARIES nlohmann_json::nlohmann_json Qt6::Core)
target_link_libraries(assayer_engine PRIVATE Qt6::Network)
target_compile_options(assayer_engine PRIVATE "$<$<CONFIG:Release>:-O2;-fno-plt>" ${ASSAYER_HOT_CODE_OPTIONS})
target_precompile_headers(assayer_engine PRIVATE ${ASSAYER_STANDARD_HEADERS} <re2/re2.h>)
set_source_files_properties(model/version.cpp PROPERTIES
    COMPILE_DEFINITIONS "ASSAYER_VERSION=\"${PROJECT_VERSION}\"" SKIP_PRECOMPILE_HEADERS ON)
include(RuleSet)
include(Translations)

# The rest of the core works with scan results.
assayer_sources(core_sources audit airq importers services report gate registry training)
add_library(assayer_core STATIC ${core_sources})
target_link_libraries(assayer_core PUBLIC
    assayer_engine PkgConfig::CORE_LIBRARIES SQLite::SQLite3 Qt6::Network Qt6Keychain::Qt6Keychain)
target_precompile_headers(assayer_core PRIVATE
    ${ASSAYER_STANDARD_HEADERS} <nlohmann/json.hpp> <QCoreApplication> <QDateTime> <QDir>)

set_target_properties(assayer_engine assayer_core PROPERTIES AUTOMOC ON)
