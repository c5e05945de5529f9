"""From a brief to a plan. Pure: the same brief always gives the same plan."""
