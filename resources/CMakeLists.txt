# Everything in this folder is compiled in under its relative path, uncompressed, so that it is read in place.

file(GLOB_RECURSE files CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*")
list(REMOVE_ITEM files "${CMAKE_CURRENT_LIST_FILE}")
# Rules, lexicons and the model of prose are packed instead: see cmake/RuleSet.cmake.
list(FILTER files EXCLUDE REGEX "/resources/(rules|lexicons|prose)/[^/]*$")

foreach(grammar bash javascript powershell python typescript)
    set(query "${GRAMMAR_MODULES}/tree-sitter-${grammar}/queries/highlights.scm")
    set_source_files_properties("${query}" PROPERTIES QT_RESOURCE_ALIAS "highlights/${grammar}.scm")
    list(APPEND files "${query}")
endforeach()

qt_add_resources(assayer_engine assayer PREFIX / BASE "${CMAKE_CURRENT_SOURCE_DIR}" OPTIONS --no-compress FILES ${files})
