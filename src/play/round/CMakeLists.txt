add_layer(round USES formats players)
