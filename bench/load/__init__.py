"""Many clients at once, at one store and at the public demo."""
