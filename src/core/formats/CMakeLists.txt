add_layer(formats USES engine)

# The campaign is built in, as one C string for each file of levels/.
file(GLOB levels CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/levels/*.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${levels})
set(strings "")
foreach(level IN LISTS levels)
  file(READ ${level} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes ${bytes})
  string(APPEND strings "\"${bytes}\",\n")
endforeach()
file(CONFIGURE OUTPUT generated/campaign_files.inc CONTENT "${strings}")
target_include_directories(formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
