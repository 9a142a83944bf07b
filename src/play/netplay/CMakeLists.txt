add_layer(netplay USES round)
