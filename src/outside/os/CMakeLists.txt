add_layer(os NATIVE USES base Threads::Threads)
if(WIN32)
  target_link_libraries(os PRIVATE bcrypt ole32 shell32 uuid ws2_32)
endif()
