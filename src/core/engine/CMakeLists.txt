add_layer(engine USES base)
# Vectorising the tick packs its few numbers together, only to take them apart again.
set_source_files_properties(tick.c PROPERTIES COMPILE_OPTIONS -fno-tree-slp-vectorize)
