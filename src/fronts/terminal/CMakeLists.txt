if(WIN32)
  file(GLOB for_curses RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c)
  add_layer(terminal USES host EXCEPT ${for_curses})
  return()
endif()

pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw>=6.1)
# Its flags include an older _XOPEN_SOURCE than ours.
set_property(TARGET PkgConfig::ncursesw PROPERTY INTERFACE_COMPILE_OPTIONS -DNCURSES_WIDECHAR=1)
add_layer(terminal NATIVE USES host HIDES PkgConfig::ncursesw)
