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
                  RESULT_VARIABLE gzip_failed)
  execute_process(COMMAND ${BROTLI} -c -q ${QUALITY} ${file} OUTPUT_FILE ${OUTPUT}.br
                  RESULT_VARIABLE brotli_failed)
  if(gzip_failed OR brotli_failed)
    message(FATAL_ERROR "cannot compress ${file}")
  endif()
  add_array(plain_${id} ${file})
  add_array(gzip_${id} ${OUTPUT}.gz)
  add_array(br_${id} ${OUTPUT}.br)
  string(APPEND rows "{\"${name}\", \"W/\\\"${digest}\\\"\", {{0, plain_${id}, sizeof plain_${id} - 1}, "
                     "{\"gzip\", gzip_${id}, sizeof gzip_${id} - 1}, "
                     "{\"br\", br_${id}, sizeof br_${id} - 1}}},\n")
endforeach()
file(APPEND ${OUTPUT} "const SiteFile site_files[] = {\n${rows}{0}};\n")
