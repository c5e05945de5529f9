"""`import_file`: an organiser's roster, agenda or calendar becomes a memory."""
