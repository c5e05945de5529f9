"""Why there is no plan, in figures. `arithmetic` lists the causes that need no search."""
