add_layer(formats USES engine)
