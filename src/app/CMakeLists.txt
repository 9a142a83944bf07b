add_layer(app USES engine formats HIDES players)
