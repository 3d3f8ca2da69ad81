import numpy as np


def assert_same(one, other):
    """Every field but those that say how the data was read."""

    def fields(data):
        found = vars(data) | {"notes": None, "format": None}
        return found | ({"fixtures": fields(data.fixtures)} if found.get("fixtures") else {})

    assert type(one) is type(other)
    np.testing.assert_equal(fields(one), fields(other))
