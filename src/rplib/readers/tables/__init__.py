"""Tables of cells: where they come from, and the names, numbers and dates in them."""
