"""What Mnemo says to organisers, in each language. Pure."""
