# Writes the service worker to OUTPUT with the names and the digest of FILES in it.
# A change to any of them changes the worker, which is how a browser learns of it.
set(names "")
set(digest "")
foreach(file IN LISTS FILES)
  get_filename_component(name ${file} NAME)
  string(APPEND names " ${name}")
  file(SHA256 ${file} hash)
  string(SHA256 digest ${digest}${hash})
endforeach()
string(STRIP ${names} names)
file(READ ${CMAKE_CURRENT_LIST_DIR}/worker.js text)
string(CONFIGURE "${text}" text @ONLY)
file(WRITE ${OUTPUT} "${text}")
