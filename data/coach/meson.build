install_data('coach.weights', install_dir: pkgdatadir)
