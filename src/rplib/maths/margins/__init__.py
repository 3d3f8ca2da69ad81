"""Margins: how much worse the best ranking is that says otherwise."""
