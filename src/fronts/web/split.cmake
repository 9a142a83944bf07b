# Cuts whole.wasm into SITE's snake.wasm, which starts the game, and late.wasm, which has the
# functions of the objects named *.late.o. Without names, binaryen knows a function by its place
# among those with code, which is its place in the linker's map.
file(READ whole.map map)
string(REGEX REPLACE ".* CODE\n(.*) DATA\n.*" "\\1" code "${map}")
string(REGEX MATCHALL "[^ \n]*:\\(" origins "${code}")
set(place 0)
set(late "")
foreach(origin IN LISTS origins)
  if(origin MATCHES "[.]late[.]o:")
    list(APPEND late ${place})
  endif()
  math(EXPR place "${place} + 1")
endforeach()
list(JOIN late , late)

set(features --enable-bulk-memory --enable-sign-ext --enable-nontrapping-float-to-int
             --enable-mutable-globals)
execute_process(COMMAND ${WASM_SPLIT} ${features} whole.wasm --split-funcs ${late}
                        --export-prefix=% -o1 snake.wasm -o2 late.wasm COMMAND_ERROR_IS_FATAL ANY)
foreach(part snake.wasm late.wasm)
  execute_process(COMMAND ${WASM_OPT} ${features} ${LEVEL} ${part} -o ${SITE}/${part}
                  COMMAND_ERROR_IS_FATAL ANY)
endforeach()
