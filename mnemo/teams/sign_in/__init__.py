"""OAuth sign-in, apart from HTTP: the clients, and the grants that members give them."""
