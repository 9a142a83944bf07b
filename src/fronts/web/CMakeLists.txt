# The browser game: the portable layers and this folder's C as WebAssembly, beside the files of
# site/, in one flat folder. And all of that again as one page, snake.html.
find_program(WASM_CC NAMES clang DOC "A clang that can build for wasm32-wasi")
find_program(WASM_OPT wasm-opt)
find_program(WASM_SPLIT wasm-split)
find_program(ESBUILD esbuild)
find_program(GZIP gzip)
set(WASM_SYSROOT "" CACHE PATH "Where wasi-libc is, if clang does not find it")
set(wasm_cc ${WASM_CC} --target=wasm32-wasi)
if(WASM_SYSROOT)
  list(APPEND wasm_cc --sysroot=${WASM_SYSROOT})
endif()

# Only a trial shows whether the linker, the C library and the runtime are all there.
set(trial ${CMAKE_CURRENT_BINARY_DIR}/trial)
file(WRITE ${trial}.c "#include <stdlib.h>\nint main(void) { return EXIT_SUCCESS; }\n")
execute_process(COMMAND ${wasm_cc} ${trial}.c -o ${trial}.wasm RESULT_VARIABLE failed OUTPUT_QUIET ERROR_QUIET)
if(failed OR CMAKE_VERSION VERSION_LESS 3.20 OR NOT WASM_OPT OR NOT WASM_SPLIT OR NOT ESBUILD OR NOT GZIP)
  leave_out("the browser game"
            "CMake 3.20, clang, lld, wasi-libc, clang's wasm32 runtime, binaryen, esbuild and gzip")
endif()
cmake_policy(SET CMP0116 NEW)

# Natively, this layer is only for unit tests and linters.
add_layer(web USES film scene app)
target_compile_options(web PUBLIC -Wno-attributes) # those of web.h are WebAssembly's
set_source_files_properties(sine.c PROPERTIES HEADER_FILE_ONLY ON)
set_target_properties(web PROPERTIES EXCLUDE_FROM_ALL ON)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS late_code.txt)
file(STRINGS late_code.txt late_sources REGEX "^[a-z]")


set(flags -std=c11 -Oz -mbulk-memory -msign-ext -mnontrapping-fptoint -mmutable-globals -Wall -Wextra
          $<$<BOOL:${SNAKE_WERROR}>:-Werror> -ffile-prefix-map=${PROJECT_SOURCE_DIR}/=)
set(objects "")
foreach(layer base engine formats players round netplay app scene film web)
  get_target_property(sources ${layer} SOURCES)
  get_target_property(folder ${layer} SOURCE_DIR)
  foreach(source IN LISTS sources)
    string(REPLACE / - name ${layer}/${source})
    set(path ${folder}/${source})
    # Late code stays out of link-time optimisation, so that the linker's map says whose it is.
    set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.o)
    set(lto -flto)
    foreach(pattern IN LISTS late_sources)
      if(${layer}/${source} MATCHES "^${pattern}")
        set(object ${CMAKE_CURRENT_BINARY_DIR}/${name}.late.o)
        set(lto "")
      endif()
    endforeach()
    add_custom_command(
      OUTPUT ${object}
      COMMAND ${CMAKE_C_COMPILER_LAUNCHER} ${wasm_cc} ${flags} ${lto}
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
  OUTPUT ${site}/snake.wasm ${site}/late.wasm
  COMMAND ${CMAKE_COMMAND} -E make_directory ${site}
  COMMAND ${wasm_cc} -mexec-model=reactor ${objects} -o whole.wasm
          -Wl,--strip-all,--stack-first,-z,stack-size=1048576,--Map=whole.map
          -Wl,--export=malloc,--export=free,--export=replay_read,--export-table,--growable-table
  COMMAND ${CMAKE_COMMAND} -DWASM_SPLIT=${WASM_SPLIT} -DWASM_OPT=${WASM_OPT} -DSITE=${site}
          -DLEVEL=$<IF:$<CONFIG:>,-Oz,-O0> -P ${CMAKE_CURRENT_SOURCE_DIR}/split.cmake
  DEPENDS ${objects} split.cmake
  VERBATIM)
set(files ${site}/snake.wasm ${site}/late.wasm)

file(GLOB sources CONFIGURE_DEPENDS site/*)
get_target_property(codes packed_words CODES)
get_target_property(catalogues packed_words FILES)
list(TRANSFORM codes REPLACE ".+" [["\0"]])
list(JOIN codes , codes)
set(bundles main.js style.css)
if(EXISTS ${PROJECT_SOURCE_DIR}/node_modules/omggif)
  list(APPEND bundles gif.js)
else()
  message(NOTICE "Leaving out the browser game's GIFs: they need `npm ci --omit=dev`.")
endif()
foreach(name IN LISTS bundles)
  add_custom_command(
    OUTPUT ${site}/${name}
    COMMAND ${ESBUILD} --bundle --minify --format=esm --log-level=error --outfile=${site}/${name}
            "--define:CATALOGUES=[${codes}]"
            ${CMAKE_CURRENT_SOURCE_DIR}/site/${name}
    DEPENDS ${sources}
    VERBATIM)
  list(APPEND files ${site}/${name})
endforeach()
list(FILTER sources EXCLUDE REGEX "[.](js|ts|css)$")
foreach(source IN LISTS sources catalogues ITEMS ${PROJECT_SOURCE_DIR}/packaging/snake.svg)
  get_filename_component(name ${source} NAME)
  add_custom_command(
    OUTPUT ${site}/${name}
    COMMAND ${CMAKE_COMMAND} -E copy ${source} ${site}/${name}
    DEPENDS ${source}
    VERBATIM)
  list(APPEND files ${site}/${name})
endforeach()

set(page ${PROJECT_BINARY_DIR}/snake.html)
add_custom_command(
  OUTPUT ${page}
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/one_file.sh ${site} ${page}
  DEPENDS ${files} one_file.sh
  VERBATIM)

add_custom_command(
  OUTPUT ${site}/worker.js
  COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DOUTPUT=${site}/worker.js
          -P ${CMAKE_CURRENT_SOURCE_DIR}/worker/stamp.cmake
  DEPENDS ${files} worker/worker.js worker/stamp.cmake
  VERBATIM)
list(APPEND files ${site}/worker.js)

add_custom_target(web_site ALL DEPENDS ${files} ${page})
add_dependencies(web_site packed_words)
set_property(GLOBAL PROPERTY SNAKE_WEB_FILES ${files})
install(FILES ${files} DESTINATION ${CMAKE_INSTALL_DATADIR}/snake/web)
install(FILES ${page} DESTINATION ${CMAKE_INSTALL_DATADIR}/snake)
