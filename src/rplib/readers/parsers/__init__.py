"""One parser a format. Each takes text or a table, and touches no file."""
