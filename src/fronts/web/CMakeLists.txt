# The browser game: the portable layers and this folder's C as one WebAssembly
# module, beside the files of site/, in one flat folder.
find_program(WASM_CC NAMES clang DOC "A clang that can build for wasm32-wasi")
set(WASM_SYSROOT "" CACHE PATH "Where wasi-libc is, if clang does not find it")
set(wasm_cc ${WASM_CC} --target=wasm32-wasi)
if(WASM_SYSROOT)
  list(APPEND wasm_cc --sysroot=${WASM_SYSROOT})
endif()

# Only a trial shows whether the linker, the C library and the runtime are all there.
set(trial ${CMAKE_CURRENT_BINARY_DIR}/trial)
file(WRITE ${trial}.c "#include <stdlib.h>\nint main(void) { return EXIT_SUCCESS; }\n")
execute_process(COMMAND ${wasm_cc} ${trial}.c -o ${trial}.wasm RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
if(failed OR CMAKE_VERSION VERSION_LESS 3.20)
  leave_out("the browser game" "CMake 3.20, clang, lld, wasi-libc and clang's wasm32 runtime")
endif()
cmake_policy(SET CMP0116 NEW)

# Natively, this layer is only for unit tests and linters.
add_layer(web USES scene app)
set_target_properties(web PROPERTIES EXCLUDE_FROM_ALL ON)

set(flags -std=c11 -Oz -flto -mbulk-memory -msign-ext -mnontrapping-fptoint -Wall -Wextra
          $<$<BOOL:${SNAKE_WERROR}>:-Werror> -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
set(objects "")
foreach(layer base engine formats players round netplay app scene web)
  get_target_property(sources ${layer} SOURCES)
  get_target_property(folder ${layer} SOURCE_DIR)
  foreach(source IN LISTS sources)
    string(REPLACE / - name ${layer}/${source})
    set(path ${folder}/${source})
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${wasm_cc} ${flags}
              "-I$<JOIN:$<TARGET_PROPERTY:${layer},INCLUDE_DIRECTORIES>,;-I>"
              -MMD -MF ${object}.d -c ${path} -o ${object}
      DEPENDS ${path}
      DEPFILE ${object}.d
      COMMENT "Building ${layer}/${source} for WebAssembly"
      COMMAND_EXPAND_LISTS VERBATIM)
    list(APPEND objects ${object})
  endforeach()
endforeach()

# With no -O, so that clang does not run whatever wasm-opt it finds. A stack that
# comes first traps when it overflows. The tests give the replay corpus to replay_read().
set(site ${PROJECT_BINARY_DIR}/web)
add_custom_command(
  OUTPUT ${site}/snake.wasm
  COMMAND ${CMAKE_COMMAND} -E make_directory ${site}
  COMMAND ${wasm_cc} -mexec-model=reactor ${objects} -o ${site}/snake.wasm
          -Wl,--strip-all,--compress-relocations,--stack-first,-z,stack-size=1048576
          -Wl,--export=malloc,--export=free,--export=replay_read
  DEPENDS ${objects}
  VERBATIM)

set(files ${site}/snake.wasm)
file(GLOB sources CONFIGURE_DEPENDS site/*)
foreach(source IN LISTS sources ITEMS ${PROJECT_SOURCE_DIR}/packaging/snake.svg)
  get_filename_component(name ${source} NAME)
  set(how -E copy ${source} ${site}/${name})
  if(name MATCHES "[.](js|css)$")
    set(how -DINPUT=${source} -DOUTPUT=${site}/${name} -P ${CMAKE_CURRENT_SOURCE_DIR}/shrink.cmake)
  endif()
  add_custom_command(
    OUTPUT ${site}/${name}
    COMMAND ${CMAKE_COMMAND} ${how}
    DEPENDS ${source} shrink.cmake
    VERBATIM)
  list(APPEND files ${site}/${name})
endforeach()

add_custom_command(
  OUTPUT ${site}/worker.js
  COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${site}/worker.js
          -P ${CMAKE_CURRENT_SOURCE_DIR}/worker/stamp.cmake
  DEPENDS ${files} worker/worker.js worker/stamp.cmake
  VERBATIM)
list(APPEND files ${site}/worker.js)

add_custom_target(web_site ALL DEPENDS ${files})
set_property(GLOBAL PROPERTY SNAKE_WEB_FILES ${files})
install(FILES ${files} DESTINATION ${CMAKE_INSTALL_DATADIR}/snake/web)
