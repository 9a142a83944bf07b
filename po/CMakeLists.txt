# Packs each CODE.po as words-CODE.txt, for the browser to fetch, and builds them all into a library.
find_program(MSGFMT msgfmt)
find_program(MSGATTRIB msgattrib)
set(sources "")
if(MSGFMT AND MSGATTRIB)
  file(GLOB sources CONFIGURE_DEPENDS *.po)
elseif(SNAKE_TESTS)
  message(FATAL_ERROR "The tests need the translations, which need gettext.")
else()
  message(NOTICE "Leaving out every language but English: the translations need gettext.")
endif()

set(codes "")
set(packed "")
set(rows "")
foreach(source IN LISTS sources)
  get_filename_component(code ${source} NAME_WE)
  set(name ${CMAKE_CURRENT_BINARY_DIR}/words-${code})
  add_custom_command(
    OUTPUT ${name}.txt ${name}.inc
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/pack.sh ${source} ${name}
    DEPENDS ${source} pack.sh pack.awk
    VERBATIM)
  list(APPEND codes ${code})
  list(APPEND packed ${name}.txt)
  string(APPEND rows "language_offer(language_among(\"${code}\"),\n#include \"${name}.inc\"\n);\n")
endforeach()
add_custom_target(packed_words DEPENDS ${packed})
set_target_properties(packed_words PROPERTIES CODES "${codes}" FILES "${packed}")

file(CONFIGURE OUTPUT offers.inc CONTENT "${rows}")
add_layer(po USES base)
add_dependencies(po packed_words)
target_include_directories(po PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_options(po PRIVATE -Wno-overlength-strings)
set_source_files_properties(built_in.c PROPERTIES OBJECT_DEPENDS "${packed}")
