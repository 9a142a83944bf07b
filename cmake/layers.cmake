if(WIN32)
  set(other_system posix)
  set(native_definitions _POSIX_C_SOURCE=200809L _WIN32_WINNT=0x0A00 WIN32_LEAN_AND_MEAN)
else()
  set(other_system windows)
  set(native_definitions _XOPEN_SOURCE=700 _DEFAULT_SOURCE _DARWIN_C_SOURCE)
endif()

# Makes the current folder's C files a library, named after the folder.
#   USES    the layers and libraries whose headers its own headers may include
#   HIDES   those that only its C files need
#   EXCEPT  C files that are built some other way, such as a main()
#   NATIVE  it calls the operating system
# Of its folders posix/ and windows/, only that of the system is built.
# A layer's headers are reached through a link that only its users have on their
# include path, so an #include against the architecture does not compile.
function(add_layer name)
  cmake_parse_arguments(PARSE_ARGV 1 layer "NATIVE" "" "USES;HIDES;EXCEPT")
  file(GLOB_RECURSE sources RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} CONFIGURE_DEPENDS *.c)
  list(REMOVE_ITEM sources "" ${layer_EXCEPT})
  list(FILTER sources EXCLUDE REGEX "^${other_system}/")
  add_library(${name} STATIC ${sources})

  set(headers ${PROJECT_BINARY_DIR}/include/${name})
  file(MAKE_DIRECTORY ${headers})
  file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${headers}/${name} SYMBOLIC)
  target_include_directories(${name} PUBLIC ${headers})
  target_link_libraries(${name} PUBLIC ${layer_USES} PRIVATE ${layer_HIDES})
  if(layer_NATIVE)
    target_compile_definitions(${name} PUBLIC ${native_definitions})
  endif()
endfunction()

# An executable that is built into, and installed in, `folder` under the prefix.
function(add_program name folder main)
  add_executable(${name} ${main})
  target_link_libraries(${name} PRIVATE ${ARGN})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${folder})
  install(TARGETS ${name} DESTINATION ${folder})
endfunction()

# Skips the rest of an optional folder. The tests need every part.
macro(leave_out part needs)
  if(SNAKE_TESTS)
    message(FATAL_ERROR "The tests need ${part}, which needs ${needs}.")
  endif()
  message(NOTICE "Leaving out ${part}: it needs ${needs}.")
  return()
endmacro()
