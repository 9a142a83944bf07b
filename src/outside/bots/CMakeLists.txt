pkg_check_modules(jansson REQUIRED IMPORTED_TARGET GLOBAL jansson)
add_layer(bots NATIVE USES engine PkgConfig::jansson HIDES os)
