add_layer(cli NATIVE USES host PkgConfig::jansson HIDES bots terminal m EXCEPT main.c window_main.c)

add_program(snake bin main.c cli)
set_source_files_properties(commands.c PROPERTIES COMPILE_DEFINITIONS
                            SNAKE_VERSION="${PROJECT_VERSION}")

if(TARGET window)
  add_program(snake-window ${SNAKE_HELPER_DIR} window_main.c cli window)
endif()
