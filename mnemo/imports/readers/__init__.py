"""From a file's bytes to people, activities or busy times. Pure."""
