"""From a brief to a plan. Pure: on one platform, the same brief gives the same plan."""
