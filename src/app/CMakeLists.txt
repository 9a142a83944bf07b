add_layer(app USES netplay)
