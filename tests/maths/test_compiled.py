import gc
import os
import subprocess
import sys
import time

import pytest

from rplib.maths import compiled, kernel_cache
from rplib.maths.budget import Budget

KERNEL = """
import os
import numpy as np
from rplib.maths.compiled import kernel, lowest_bit

@kernel("i8(u8[])")
def position(words):
    return lowest_bit(words[0])

print(position(np.full(int(os.environ.get("WORDS", 2_000)), 40, np.uint64)))
"""


@pytest.fixture
def compiles(tmp_path):
    """Runs a kernel in a new process, and says whether it had to be compiled."""
    (tmp_path / "small.py").write_text(KERNEL)

    def run(before="pass"):
        done = subprocess.run(
            [sys.executable, "-c", f"{before}; import small"],
            cwd=tmp_path,
            env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path / "cache")},
            capture_output=True,
            text=True,
        )
        assert (done.returncode, done.stdout) == (0, "3\n"), done.stderr
        return "Compiling" in done.stderr

    return run


def flipped(content):
    middle = len(content) // 2
    return content[:middle] + bytes([content[middle] ^ 4]) + content[middle + 1 :]


def test_a_damaged_cache_repairs_itself(compiles, tmp_path):
    assert compiles()
    for suffix, damage in [
        ("nbc", flipped),
        ("nbc", lambda content: content[:200]),
        ("nbi", lambda _: b"garbage"),
    ]:
        (file,) = tmp_path.glob(f"cache/*/*.{suffix}")
        file.write_bytes(damage(file.read_bytes()))
        assert compiles()
    assert not compiles()
    assert compiles("from rplib.maths.kernel_cache import OPTIONS; OPTIONS['fastmath'] = False")


def test_kernels_run_where_no_cache_can_be_written(compiles, tmp_path):
    for blocked in ("cache", "__pycache__"):
        (tmp_path / blocked).touch()
    compiles(f"import os; os.environ['XDG_CACHE_HOME'] = {str(tmp_path / 'cache')!r}")
    assert not list(tmp_path.rglob("*.nbc"))


def test_tiny_calls_compile_nothing_until_they_add_up(compiles):
    tiny = "import os; os.environ['WORDS'] = '9'"
    assert not compiles(f"{tiny}; import sys; sys.modules['llvmlite'] = None")
    assert not compiles(f"{tiny}; import rplib.maths.kernel_cache")
    assert compiles(f"{tiny}; from rplib.maths import compiled; compiled.PLAIN_SECONDS = 0")


def test_kernels_run_without_numba(compiles):
    assert not compiles("import sys; sys.modules['numba'] = None")


def test_a_numba_that_fails_to_import_is_not_taken_for_a_missing_one(compiles):
    with pytest.raises(AssertionError, match="llvmlite"):
        compiles("import sys; sys.modules['llvmlite'] = None")


def test_running_uncompiled_is_announced(monkeypatch):
    monkeypatch.setattr(compiled, "HAS_NUMBA", False)
    monkeypatch.delitem(sys.modules, "numba", raising=False)
    compiled._warn_of_plain_python.cache_clear()
    with pytest.warns(RuntimeWarning, match="Numba is not installed"):
        assert compiled.kernel("i8(i8)")(abs)(-3) == 3


def test_a_budget_does_not_count_compilation(monkeypatch):
    monkeypatch.setattr(compiled, "MOST_PLAIN", 0)
    monkeypatch.setattr(kernel_cache, "compile_or_load", lambda *_: time.sleep(0.5) or abs)
    budget = Budget.of(0.4).share(0.9)
    compiled.kernel("i8(i8)")(abs)(-3)
    assert not budget.spent()


@pytest.mark.parametrize("was_enabled", [False, True])
def test_compiling_leaves_the_garbage_collector_as_it_was(monkeypatch, was_enabled):
    monkeypatch.setattr(kernel_cache, "compile_or_load", lambda *_: abs)
    gc.enable() if was_enabled else gc.disable()
    compiled.kernel("i8(i8)")(abs).load()
    is_enabled = gc.isenabled()
    gc.enable()
    assert is_enabled == was_enabled
