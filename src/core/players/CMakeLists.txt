add_layer(players USES engine)
