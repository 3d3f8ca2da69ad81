"""What the analyse page runs in its worker, under Pyodide: from a request to its messages."""
