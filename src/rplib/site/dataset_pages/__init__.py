"""The pages and downloads of one dataset and its cards."""
