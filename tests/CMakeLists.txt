# Every test program, without the game's own programs and the WebAssembly.
add_custom_target(tests)

add_executable(corpus_check corpus/check.c)
target_link_libraries(corpus_check PRIVATE formats)
add_dependencies(tests corpus_check)

if(NOT SNAKE_PORTABLE_ONLY)
  add_subdirectory(unit)
endif()
if(TARGET libsnake)
  # For the compiler's warnings, and to tell the linters where its header is.
  add_library(example_agent OBJECT ../examples/agent.c)
  target_include_directories(example_agent PRIVATE ../src/doors/library/public)
endif()
if(SNAKE_FUZZ)
  add_subdirectory(fuzz)
endif()
