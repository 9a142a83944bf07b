# What is installed beside the programs. uninstall.sh lists the same files.
set(share ${CMAKE_INSTALL_DATADIR})

file(GLOB levels RELATIVE ${PROJECT_SOURCE_DIR}/levels ${PROJECT_SOURCE_DIR}/levels/*.txt)
list(TRANSFORM levels REPLACE "^[0-9]+-(.*)\\.txt$" "\\1")
list(JOIN levels ", " levels)
string(REPLACE "-" "\\-" levels "${levels}")
configure_file(snake.6.in snake.6 @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/snake.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

install(FILES completions/snake.bash DESTINATION ${share}/bash-completion/completions RENAME snake)
install(FILES completions/snake.zsh DESTINATION ${share}/zsh/site-functions RENAME _snake)
install(FILES completions/snake.fish DESTINATION ${share}/fish/vendor_completions.d)
install(FILES ../examples/agent.c ../examples/battlesnake.py ../examples/bot.c ../examples/bot.py
              ../examples/train.py DESTINATION ${CMAKE_INSTALL_DOCDIR}/examples)
file(GLOB manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*.md)
# Beside examples/, as in the source, so that its links hold.
install(FILES ${manual} ../docs/looks.png DESTINATION ${CMAKE_INSTALL_DOCDIR}/manual)

if(TARGET snake-window)
  install(FILES snake.desktop DESTINATION ${share}/applications)
  install(FILES snake.svg DESTINATION ${share}/icons/hicolor/scalable/apps)
  install(FILES local.snake.Snake.metainfo.xml DESTINATION ${share}/metainfo)
endif()

# `make deb`
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_CONTACT
    "Snake maintainers <maintainers@users.noreply.snake.example>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "classic arcade game for the terminal, desktop and browser")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Steer a growing snake to its food without hitting a wall or your own tail.
It has six modes, 27 twists, a campaign with a level editor, versus play at
one keyboard or online, replays, a daily game, an autopilot and an interface
for bots. Its server offers the game to browsers, with rooms and a leaderboard
that checks every score.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
# The games section would need /usr/games/snake, which bsdgames owns.
set(CPACK_DEBIAN_PACKAGE_SECTION misc)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/triggers)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-inter, fonts-noto-color-emoji")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk | fonts-vlgothic, gnome-nibbles, nsnake")
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/debian.cmake)
set(CPACK_SNAKE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
include(CPack)
