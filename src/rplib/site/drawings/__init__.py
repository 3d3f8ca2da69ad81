"""Figures laid out for a page to draw, with NumPy alone."""
