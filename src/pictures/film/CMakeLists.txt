add_layer(film USES scene)
