add_layer(engine USES base)
