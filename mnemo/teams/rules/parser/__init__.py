"""Rule files: YAML in, rules out, or a refusal that names the file and the line."""
