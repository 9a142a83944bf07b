pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)
add_layer(host NATIVE USES app os HIDES po bots store PkgConfig::inih)
