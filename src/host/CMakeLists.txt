find_package(Iconv REQUIRED)
pkg_check_modules(inih REQUIRED IMPORTED_TARGET inih)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET GLOBAL jansson)
add_layer(host POSIX USES app PkgConfig::jansson Threads::Threads
                     HIDES store PkgConfig::inih Iconv::Iconv)
