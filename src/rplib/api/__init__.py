"""The functions of `import rplib`."""
