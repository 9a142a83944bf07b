pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3)
add_layer(store NATIVE USES formats PkgConfig::sqlite)
