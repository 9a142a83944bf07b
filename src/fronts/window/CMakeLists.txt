if(NOT WIN32)
  set(font_finder fontconfig)
endif()
pkg_check_modules(sdl IMPORTED_TARGET GLOBAL sdl2>=2.0.20 SDL2_ttf>=2.20 fribidi harfbuzz ${font_finder})
find_package(GIF 5.1 QUIET)
if(NOT sdl_FOUND OR NOT GIF_FOUND)
  leave_out("the window" "SDL2, SDL2_ttf 2.20, fontconfig, FriBidi, HarfBuzz and giflib")
endif()
add_layer(window NATIVE USES host scene PkgConfig::sdl HIDES film GIF::GIF m $<$<PLATFORM_ID:Windows>:dwrite>)
# What compilers need before they will vectorise its loops.
set_source_files_properties(raster.c PROPERTIES COMPILE_OPTIONS
                            "-O3;-fno-math-errno;-fno-trapping-math;-ffinite-math-only;-fno-signed-zeros")
