import sys

import pytest

from rplib.errors import InputError
from rplib.registry import IMPORT_FAILURES, Registry


@pytest.fixture
def registry(tmp_path, monkeypatch):
    """A package with one module, and an installed distribution with a sound and a broken one."""
    adds = "from trial_host import R\nR.add({!r}, 1, __name__)"
    files = {
        "trial_host/__init__.py": "from rplib.registry import Registry\n"
        "R = Registry('thing', 'trial_host', 'trial.things')",
        "trial_host/one.py": adds.format("built-in"),
        "trial_guest.py": adds.format("guest"),
        "trial-1.dist-info/METADATA": "Name: trial\nVersion: 1",
        "trial-1.dist-info/entry_points.txt": "[trial.things]\na = trial_absent\nb = trial_guest",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(text, encoding="utf-8")
    monkeypatch.syspath_prepend(tmp_path)
    yield __import__("trial_host").R
    for module in [name for name in sys.modules if name.startswith("trial_")]:
        del sys.modules[module]
    IMPORT_FAILURES.clear()


def test_modules_and_entry_points_are_found_despite_a_broken_one(registry):
    with pytest.warns(UserWarning, match="trial_absent did not load"):
        assert list(registry.all()) == ["built-in", "guest"]


def test_only_its_own_module_may_redefine_a_name():
    registry = Registry("thing", "rplib.schemas", "trial.nothing")
    registry.add("x", 1, "first")
    registry.add("x", 2, "first")
    with pytest.raises(InputError, match="both define"):
        registry.add("x", 3, "second")
    assert registry.get("x") == 2


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("@rplib.method\ndef f(): pass", "NameError"),
        ("def f(:", "SyntaxError"),
        ("import trial_nowhere", "ModuleNotFoundError"),
        ("raise SystemExit(1)", "SystemExit"),
        ("raise ValueError('two\\nlines')", "ValueError: two lines"),
    ],
)
def test_a_broken_module_gets_one_line_and_adds_nothing(registry, tmp_path, fault, cause):
    file = tmp_path / "trial_host/broken.py"
    file.write_text(f"from trial_host import R; R.add('x', 1, __name__)\n{fault}", encoding="utf-8")
    with pytest.warns(UserWarning) as caught:
        assert list(registry.all()) == ["built-in", "guest"]
    (message,) = [str(each.message) for each in caught if "broken" in str(each.message)]
    assert message.startswith(f"{file}, line 2: ") and cause in message


@pytest.mark.filterwarnings("ignore:.*trial_absent")
def test_what_a_module_prints_stays_off_standard_output(registry, tmp_path, capsys):
    (tmp_path / "trial_host/chatty.py").write_text("print('hello')", encoding="utf-8")
    registry.all()
    assert capsys.readouterr() == ("", "hello\n")
