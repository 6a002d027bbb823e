# Joins the sources of each folder into one translation unit, and names those units in `result`.
# Most of the time that a compiler or linter spends on a small file goes on its headers and their
# templates. The price is that file-local names must differ within a folder.
#
# Clang's path analysis looks into included sources only if the unit's name has "UnifiedSource".
function(clove_units result)
  set(units "")
  foreach(source IN LISTS ARGN)
    get_filename_component(folder ${source} DIRECTORY)
    file(RELATIVE_PATH folder ${CMAKE_CURRENT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER "${folder}" name)
    string(APPEND includes_${name} "#include \"${source}\"  // NOLINT(*-suspicious-include)\n")
    list(APPEND units ${name})
  endforeach()
  list(REMOVE_DUPLICATES units)
  foreach(name IN LISTS units)
    file(CONFIGURE OUTPUT UnifiedSource-${name}.cpp CONTENT "${includes_${name}}" @ONLY)
  endforeach()
  list(TRANSFORM units REPLACE ".+" "${CMAKE_CURRENT_BINARY_DIR}/UnifiedSource-\\0.cpp")
  set(${result} ${units} PARENT_SCOPE)
endfunction()
