set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# Optimised, with assertions: they are cheap, and a wrong game is worse than none.
if(NOT CMAKE_BUILD_TYPE)
  add_compile_options(-O2 -g)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes
                    -Wvla -Wundef -Wformat=2 -Wno-format-nonliteral
                    -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
if(WIN32)
  # gcc would check formats against Microsoft's printf(), but MinGW links a standard one.
  add_compile_options(-Wno-format)
  # With as much stack as on Linux.
  add_link_options(-static -s LINKER:--gc-sections,--stack,8388608)
endif()
if(SNAKE_WERROR)
  add_compile_options(-Werror)
endif()
if(SNAKE_SANITIZE)
  add_compile_options(-O1 -gline-tables-only -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SNAKE_FUZZ)
  # Only records which branches are taken, so other programs can link the same libraries.
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
