"""The parts of `python -m bench`: each speed target, and the table and chart that show them."""
