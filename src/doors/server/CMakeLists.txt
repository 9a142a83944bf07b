pkg_check_modules(microhttpd IMPORTED_TARGET libmicrohttpd>=0.9.71 libqrencode libutf8proc nettle)
find_library(WSLAY wslay)
find_library(LIBEV ev)
find_program(GZIP gzip)
find_program(BROTLI brotli)
if(NOT microhttpd_FOUND OR NOT WSLAY OR NOT LIBEV OR NOT GZIP OR NOT BROTLI)
  leave_out("the server" "libmicrohttpd, libqrencode, utf8proc, Nettle, wslay, libev, gzip and brotli")
endif()

if(TARGET web_site)
  get_property(site GLOBAL PROPERTY SNAKE_WEB_FILES)
else()
  set(site ${CMAKE_CURRENT_SOURCE_DIR}/no_game/index.html)
endif()
add_custom_command(
  OUTPUT site_files.c
  COMMAND ${CMAKE_COMMAND} "-DFILES=${site}" -DGZIP=${GZIP} -DBROTLI=${BROTLI}
          -DQUALITY=$<IF:$<CONFIG:>,11,5> -DOUTPUT=site_files.c
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS embed.cmake ${site}
  VERBATIM)

add_layer(server NATIVE USES store os netplay
          HIDES PkgConfig::jansson PkgConfig::microhttpd ${WSLAY} ${LIBEV} EXCEPT main.c)
add_program(snake-serve ${SNAKE_HELPER_DIR} main.c server)
target_sources(snake-serve PRIVATE site_files.c)
if(TARGET web_site)
  add_dependencies(snake-serve web_site)
endif()
