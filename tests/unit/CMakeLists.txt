pkg_check_modules(cmocka REQUIRED IMPORTED_TARGET cmocka)

# The sweep of every screen is no layer's own test: it needs the app's rig and each front end.
add_library(fit INTERFACE)
target_link_libraries(fit INTERFACE app_testing terminal window)

# LAYER/test_NAME.c is a test program, which the target `tests` builds. The folder's other C files
# are its helpers.
file(GLOB tests CONFIGURE_DEPENDS */test_*.c)
if(NOT SNAKE_SANITIZE)
  # It counts allocations through the address sanitizer.
  list(FILTER tests EXCLUDE REGEX "/engine/test_state.c$")
else()
  list(FILTER tests EXCLUDE REGEX "/players/test_(arena|rivals).c$")
endif()
foreach(test IN LISTS tests)
  get_filename_component(folder ${test} DIRECTORY)
  get_filename_component(layer ${folder} NAME)
  get_filename_component(name ${test} NAME_WE)
  if(NOT TARGET ${layer}_testing)
    file(GLOB helpers CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER helpers EXCLUDE REGEX "/test_[^/]*$")
    add_library(${layer}_testing STATIC EXCLUDE_FROM_ALL unit.c ${helpers})
    target_include_directories(${layer}_testing PUBLIC .)
    target_link_libraries(${layer}_testing PUBLIC ${layer} formats players po PkgConfig::cmocka m)
  endif()
  add_executable(${layer}_${name} EXCLUDE_FROM_ALL ${test})
  target_link_libraries(${layer}_${name} PRIVATE ${layer}_testing)
  add_dependencies(tests ${layer}_${name})
  add_test(NAME ${layer}_${name} COMMAND ${layer}_${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/tests)
endforeach()

# These tests look into the score database.
target_link_libraries(app_testing PUBLIC store)
target_link_libraries(host_testing PUBLIC store)

if(SNAKE_SANITIZE)
  target_compile_definitions(netplay_testing PUBLIC SNAKE_SANITIZED)
else()
  # These play hundreds of whole matches, which would take the sanitizers minutes.
  set(matches netplay_test_lag netplay_test_stalls players_test_arena players_test_rivals)
  set_target_properties(${matches} PROPERTIES EXCLUDE_FROM_ALL OFF)
  set_tests_properties(${matches} PROPERTIES LABELS matches)
endif()

# It gives the same screens to tests/web/fit.test.js.
add_executable(fit_pages ../web/fit_pages.c)
target_link_libraries(fit_pages PRIVATE fit_testing web)
