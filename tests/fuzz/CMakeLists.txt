# A project of its own, because libFuzzer needs everything compiled its way. See run.sh.
cmake_minimum_required(VERSION 3.18)
project(snake_fuzz LANGUAGES C)

set(SNAKE_SANITIZE ON CACHE BOOL "")
set(SNAKE_PORTABLE_ONLY ON CACHE BOOL "")
add_compile_options(-fsanitize=fuzzer-no-link)
add_subdirectory(../.. snake EXCLUDE_FROM_ALL)
include(../../cmake/compiler.cmake)

set(src ${CMAKE_CURRENT_SOURCE_DIR}/../../src)
add_library(fuzz STATIC fuzz.c)
target_include_directories(fuzz PUBLIC ${src}/outside ${src}/doors)
target_link_libraries(fuzz PUBLIC formats)

function(add_fuzzer name)
  add_executable(fuzz_${name} fuzz_${name}.c ${ARGN})
  target_link_libraries(fuzz_${name} PRIVATE fuzz)
  target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
endfunction()

foreach(name level nsnake nibbles replay game share)
  add_fuzzer(${name})
endforeach()
add_fuzzer(bot ${src}/outside/bots/bot_answer.c)
add_fuzzer(app odd_host.c)
target_link_libraries(fuzz_app PRIVATE app)

find_package(PkgConfig REQUIRED)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
add_fuzzer(submission ${src}/doors/server/submission.c)
target_link_libraries(fuzz_submission PRIVATE PkgConfig::jansson)

# Following every comparison of the computer players' searches would take most of the time.
target_compile_options(players PRIVATE -fno-sanitize=fuzzer-no-link)
