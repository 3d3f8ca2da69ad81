"""One run of any method: its call, its card, and the resampling of its evidence."""
