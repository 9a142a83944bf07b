add_layer(os NATIVE USES base Threads::Threads)
