# Writes OUTPUT, a C file that defines site.h's `site_files` from FILES.

function(add_array name file)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
  # The extra byte is because C has no empty arrays.
  file(APPEND ${OUTPUT} "static const unsigned char ${name}[] = {${bytes}0};\n")
endfunction()

file(WRITE ${OUTPUT} "#include \"server/site.h\"\n")
foreach(file IN LISTS FILES)
  get_filename_component(name ${file} NAME)
  string(MAKE_C_IDENTIFIER ${name} id)
  file(SHA256 ${file} digest)
  string(SUBSTRING ${digest} 0 16 digest)
  execute_process(COMMAND ${GZIP} -9nc INPUT_FILE ${file} OUTPUT_FILE ${OUTPUT}.gz
                  RESULT_VARIABLE failed)
  if(failed)
    message(FATAL_ERROR "cannot compress ${file}")
  endif()
  add_array(plain_${id} ${file})
  add_array(gzipped_${id} ${OUTPUT}.gz)
  string(APPEND rows "{\"${name}\", \"W/\\\"${digest}\\\"\", plain_${id}, gzipped_${id}, "
                     "sizeof plain_${id} - 1, sizeof gzipped_${id} - 1},\n")
endforeach()
file(APPEND ${OUTPUT} "const SiteFile site_files[] = {\n${rows}{0}};\n")
