# Each C file here is a benchmark program, built into bench/ of the build tree.
file(GLOB programs CONFIGURE_DEPENDS *.c)
foreach(program IN LISTS programs)
  get_filename_component(name ${program} NAME_WE)
  add_executable(bench_${name} ${program})
  set_target_properties(bench_${name} PROPERTIES OUTPUT_NAME ${name})
  target_compile_definitions(bench_${name} PRIVATE _XOPEN_SOURCE=700)
  target_link_libraries(bench_${name} PRIVATE players round store host $<TARGET_NAME_IF_EXISTS:window> m)
endforeach()

# The rivals are measured against the same opponents that their tests use.
target_sources(bench_rivals PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit/players/sparring.c)
target_include_directories(bench_rivals PRIVATE ${PROJECT_SOURCE_DIR}/tests/unit/players)

target_sources(bench_campaign PRIVATE campaign/beam.c campaign/person.c)
target_include_directories(bench_campaign PRIVATE campaign)
target_link_libraries(bench_room_players PRIVATE netplay ${WSLAY})
