# Run by CPack on the staged files, to make them as Debian policy wants.
cmake_minimum_required(VERSION 3.19)
set(root ${CPACK_TEMPORARY_DIRECTORY})
set(share ${root}/usr/share)

function(run)
  execute_process(COMMAND ${ARGV} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

# bsdgames owns snake.6. With a suffix to its section, `man snake` finds this one too.
file(READ ${share}/man/man6/snake.6 page)
string(REPLACE ".TH SNAKE 6 " ".TH SNAKE 6game " page "${page}")
file(WRITE ${share}/man/man6/snake.6game "${page}")
file(REMOVE ${share}/man/man6/snake.6)

file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
configure_file(${CPACK_SNAKE_LICENSE} ${share}/doc/snake/copyright COPYONLY)

set(ENV{LC_ALL} C)
string(TIMESTAMP now "%a, %d %b %Y %H:%M:%S +0000" UTC)
file(WRITE ${share}/doc/snake/changelog
     "snake (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium\n\n"
     "  * Version ${CPACK_PACKAGE_VERSION}.\n\n -- ${CPACK_PACKAGE_CONTACT}  ${now}\n")

run(gzip -9n ${share}/man/man6/snake.6game ${share}/doc/snake/changelog)
run(chmod -R u=rwX,go=rX ${root})
