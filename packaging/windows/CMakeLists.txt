# `make windows`: lays the game out in bin/, and zips that.
enable_language(RC)
set(folder ${PROJECT_BINARY_DIR}/bin)

foreach(side 16 24 32 48 64 256)
  add_custom_command(
    OUTPUT icon-${side}.png
    COMMAND rsvg-convert --width ${side} --output icon-${side}.png ${PROJECT_SOURCE_DIR}/packaging/snake.svg
    DEPENDS ../snake.svg
    VERBATIM)
  list(APPEND icons icon-${side}.png)
endforeach()
add_custom_command(OUTPUT snake.ico COMMAND icotool --create --output snake.ico ${icons} DEPENDS ${icons})

configure_file(snake.rc.in snake.rc @ONLY)
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/snake.rc PROPERTIES OBJECT_DEPENDS
    "${CMAKE_CURRENT_BINARY_DIR}/snake.ico;${CMAKE_CURRENT_SOURCE_DIR}/snake.manifest")
add_library(resources OBJECT ${CMAKE_CURRENT_BINARY_DIR}/snake.rc)
foreach(program snake snake-window snake-net)
  target_sources(${program} PRIVATE $<TARGET_OBJECTS:resources>)
endforeach()

# A console waits only for a console program, and prefers .com to .exe when `snake` is typed.
set_target_properties(snake PROPERTIES SUFFIX .com)
set_target_properties(snake-window PROPERTIES OUTPUT_NAME snake WIN32_EXECUTABLE ON
                                              RUNTIME_OUTPUT_DIRECTORY ${folder})
set_target_properties(snake-net PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${folder}/${SNAKE_HELPER_DIR})

add_custom_target(
  windows_zip ALL
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pack.sh ${folder} ${CMAKE_PREFIX_PATH}
          ${PROJECT_BINARY_DIR}/snake-windows.zip
  DEPENDS snake snake-window snake-net
  VERBATIM)

# For `make test-windows`.
add_executable(bot EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/examples/bot.c)
add_executable(pad EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/tests/windows/pad.c)
target_link_libraries(pad PRIVATE window)
