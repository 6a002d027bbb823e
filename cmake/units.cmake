# Names in `result` what to compile for the given sources.
#
# With CLOVE_UNITY, the sources of each room, with its subfolders, are joined into one translation
# unit, since most of the time that a compiler spends on a small file goes on its headers and their
# templates. The price is that file-local names must differ within a room.
function(clove_units result)
  if(NOT CLOVE_UNITY)
    set(${result} ${ARGN} PARENT_SCOPE)
    return()
  endif()
  set(units "")
  foreach(source IN LISTS ARGN)
    file(RELATIVE_PATH path ${CMAKE_CURRENT_SOURCE_DIR} ${source})
    string(REGEX MATCH "^[^/]+" room ${path})
    string(APPEND includes_${room} "#include \"${source}\"\n")
    list(APPEND units ${room})
  endforeach()
  list(REMOVE_DUPLICATES units)
  foreach(room IN LISTS units)
    file(CONFIGURE OUTPUT unit-${room}.cpp CONTENT "${includes_${room}}" @ONLY)
  endforeach()
  list(TRANSFORM units REPLACE ".+" "${CMAKE_CURRENT_BINARY_DIR}/unit-\\0.cpp")
  set(${result} ${units} PARENT_SCOPE)
endfunction()

# A target that is never built. It puts each source of a unit in compile_commands.json, for editors.
function(clove_list_for_editors target)
  if(CLOVE_UNITY AND CMAKE_EXPORT_COMPILE_COMMANDS)
    add_library(${target}_files OBJECT EXCLUDE_FROM_ALL ${ARGN})
    target_link_libraries(${target}_files PRIVATE clove_dependencies)
    target_include_directories(${target}_files PRIVATE .)
    target_compile_definitions(${target}_files PRIVATE
      $<TARGET_PROPERTY:${target},COMPILE_DEFINITIONS>)
  endif()
endfunction()
