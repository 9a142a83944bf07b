add_layer(scene USES app HIDES m)
