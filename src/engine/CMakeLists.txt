add_layer(engine)
