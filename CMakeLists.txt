cmake_minimum_required(VERSION 3.18)
project(snake VERSION 2.0.0 LANGUAGES C)

option(SNAKE_WERROR "Treat warnings as errors" OFF)
option(SNAKE_SANITIZE "Build with ASan and UBSan" OFF)
option(SNAKE_TESTS "Build the tests, and fail if anything that they need is missing" OFF)
option(SNAKE_FUZZ "Build the fuzzers with the tests; needs clang and SNAKE_SANITIZE" OFF)
option(SNAKE_BENCH "Build the benchmark programs" OFF)
option(SNAKE_PORTABLE_ONLY "Build only the layers that need no library or operating system" OFF)

include(GNUInstallDirs)
include(cmake/compiler.cmake)
include(cmake/layers.cmake)

# The build tree has the shape of an installed one, so programs find each other
# in the same way in both.
set(SNAKE_HELPER_DIR libexec/snake)

set(folders core/base core/engine core/formats core/players play/round play/netplay app pictures/scene
            pictures/film)
if(NOT SNAKE_PORTABLE_ONLY)
  find_package(PkgConfig REQUIRED)
  find_package(Threads REQUIRED)
  add_subdirectory(po)
  list(APPEND folders outside/os outside/bots outside/store outside/host outside/net
                      fronts/terminal fronts/window fronts/web doors/server doors/cli doors/library)
endif()
if(WIN32)
  list(REMOVE_ITEM folders fronts/web doors/server doors/library)
endif()
foreach(folder IN LISTS folders)
  add_subdirectory(src/${folder})
endforeach()

if(WIN32)
  add_subdirectory(packaging/windows)
elseif(NOT SNAKE_PORTABLE_ONLY)
  add_subdirectory(packaging)
endif()

if(SNAKE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(SNAKE_BENCH)
  add_subdirectory(bench)
endif()
