"""Files on their way to a person, since a model's context has no room for them."""
