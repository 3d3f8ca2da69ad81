"""What the rankings of different methods have in common: places, and a score."""
