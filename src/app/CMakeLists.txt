add_layer(app USES round)
