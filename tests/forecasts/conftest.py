from tests.methods.conftest import games_of, register  # noqa: F401
