add_layer(cli POSIX USES host HIDES bots terminal m EXCEPT main.c window_main.c)

add_program(snake bin main.c cli)
target_compile_definitions(snake PRIVATE SNAKE_VERSION="${PROJECT_VERSION}")

if(TARGET window)
  add_program(snake-window ${SNAKE_HELPER_DIR} window_main.c cli window)
endif()
