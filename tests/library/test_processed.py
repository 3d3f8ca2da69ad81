import pytest

from rplib.library.processed import read_processed
from tests.readers.comparing import assert_same

CASES = {
    "matrix": (",=1,007\n=1,0,0.1\n007,-2,5\n", "{decimals: 3}"),
    "games": (
        "date,home,away,score\n2024-01-01,c,a,\n2024-01-02,a,b,1-0\n2024-01-03,b,c,2-2\n",
        "{select: [b, a]}",
    ),
    "features": ("name,x,y\n1,1,\n2,0.5,4\n", "{lower: [x], target: y}"),
    "ballots": ("voters,a,b\n2,1,\n1,1,1\n", "{}"),
    "svmlight": ("1 qid:3 1:0.5\n0 qid:4 2:1e-9\n", "{}"),
}


def library_of(make_library, format):
    text, options = CASES[format]
    body = f"datasets: [{{name: x, file: raw.txt, format: {format}, read: {options}}}]"
    library = make_library(body, {"raw.txt": text})
    return library, library.dataset("trial/x")


@pytest.mark.parametrize("format", CASES)
def test_the_processed_form_loses_nothing(make_library, format):
    library, spec = library_of(make_library, format)
    data, again = library.load(spec), read_processed(*library.process(spec))
    assert type(again) is type(data)
    assert_same(again, data)


def test_only_damaged_files_are_written_again(make_library):
    library, spec = library_of(make_library, "matrix")
    table, _ = library.process(spec)
    content, written = table.read_bytes(), table.stat().st_mtime_ns
    library.process(spec)
    assert table.stat().st_mtime_ns == written
    table.write_bytes(content[:-3])
    library.process(spec)
    assert table.read_bytes() == content
