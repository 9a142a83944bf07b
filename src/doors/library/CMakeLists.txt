# libsnake. setup.py builds the same sources for the Python package.
add_layer(library USES round)
target_compile_definitions(library PRIVATE _DEFAULT_SOURCE)

# Only what snake.h declares is visible.
set_target_properties(base engine formats players round library PROPERTIES
                      POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

add_library(libsnake SHARED $<TARGET_OBJECTS:library>)
target_link_libraries(libsnake PRIVATE round)
set_target_properties(libsnake PROPERTIES OUTPUT_NAME snake SOVERSION 1 VERSION 1.0.0
                                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# The build tree has these too, so that a program can be built against it.
configure_file(snake.pc.in ${PROJECT_BINARY_DIR}/lib/pkgconfig/snake.pc @ONLY)
configure_file(public/snake.h ${PROJECT_BINARY_DIR}/include/snake.h COPYONLY)

install(TARGETS libsnake DESTINATION lib)
install(FILES public/snake.h DESTINATION include)
install(FILES ${PROJECT_BINARY_DIR}/lib/pkgconfig/snake.pc DESTINATION lib/pkgconfig)
