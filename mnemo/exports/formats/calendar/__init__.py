"""Calendar exports: a release as an ICS file, or as the schedule that conference apps read."""
