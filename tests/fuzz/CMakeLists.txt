add_library(fuzz STATIC fuzz.c)
target_link_libraries(fuzz PUBLIC formats)

# Each fuzz_NAME.c is a libFuzzer target, which run.sh runs.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz_*.c)
foreach(source IN LISTS fuzzers)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE fuzz)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  add_dependencies(tests ${name})
endforeach()

target_sources(fuzz_app PRIVATE odd_host.c)
target_link_libraries(fuzz_app PRIVATE app)
target_link_libraries(fuzz_bot PRIVATE bots)
target_link_libraries(fuzz_library PRIVATE library)
target_link_libraries(fuzz_room_client PRIVATE netplay)
target_link_libraries(fuzz_room_server PRIVATE netplay)
target_link_libraries(fuzz_submission PRIVATE server)

# Following every comparison of searches and of drawing would take most of the time.
foreach(layer players scene window)
  target_compile_options(${layer} PRIVATE -fno-sanitize=fuzzer-no-link)
endforeach()
# Comparisons guide a fuzzer through a parser. Here they would only slow every test down.
foreach(layer engine round app film terminal)
  target_compile_options(${layer} PRIVATE -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
endforeach()
