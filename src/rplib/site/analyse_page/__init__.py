"""The page that analyses a visitor's file, and the Python runtime that it hosts."""
