# libsnake. setup.py builds the same sources for the Python package.
add_layer(library USES round)

# Only what snake.h declares is visible.
set_target_properties(base engine formats players round library PROPERTIES
                      POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)

set(lib ${CMAKE_INSTALL_LIBDIR})
add_library(libsnake SHARED $<TARGET_OBJECTS:library>)
target_link_libraries(libsnake PRIVATE round)
set_target_properties(libsnake PROPERTIES OUTPUT_NAME snake SOVERSION 1
                                          LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/lib)

# Its paths start from where it lies, so the prefix can be chosen after the build.
file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(snake.pc.in snake.pc @ONLY)

install(TARGETS libsnake DESTINATION ${lib})
install(FILES public/snake.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/snake.pc DESTINATION ${lib}/pkgconfig)
