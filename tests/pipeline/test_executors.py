"""Real processes, real deaths and a real cluster."""

import signal
import subprocess
import sys
import time
from contextlib import suppress

import psutil
import pytest

from rplib.errors import InputError
from rplib.pipeline.executors import run_on_cluster
from tests.libraries import (
    CHAIN,
    build,
    random_lolib,
    read_card,
    small_library,
    snapshot,
    write_matrix,
)
from tests.plugins import FAULTY, install_plugin


@pytest.fixture
def start(tmp_path):
    """Starts `rplib build` on the library in tmp_path, with the faulty methods installed."""
    environment, started = install_plugin(tmp_path / "plugin", FAULTY), []

    def run(*arguments):
        command = [sys.executable, "-m", "rplib", "build", "--no-site", "--library", tmp_path]
        started.append(
            subprocess.Popen(
                [*command, *arguments], env=environment, stderr=subprocess.PIPE, text=True
            )
        )
        return started[-1]

    yield run
    for process in started:
        with process:
            process.kill()


def wait_for(condition):
    for _ in range(2400):
        if condition():
            return
        time.sleep(0.05)
    pytest.fail("waited in vain")


def stalled_worker(root):
    wait_for((root / "plugin/pid").exists)
    return psutil.Process(int((root / "plugin/pid").read_text(encoding="utf-8")))


def has_ended(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


def expected_cards(folder):
    build(small_library(folder))
    return snapshot(folder, "cards")


def test_a_worker_that_dies_fails_only_its_own_card(tmp_path, start):
    small_library(tmp_path)
    write_matrix(tmp_path, "a", CHAIN, methods=["fatal", "threads"])
    write_matrix(tmp_path, "b", random_lolib(4), methods=["fatal"])
    process = start("--jobs", "2")
    errors = process.communicate()[1]
    assert process.returncode == 2
    assert errors.count("Error") == 1 and "a/m, fatal: its worker died" in errors
    assert set(read_card(tmp_path, "a/m/threads")["ratings"].values()) == {1}
    assert read_card(tmp_path, "b/m/fatal")["ranking"]
    assert expected_cards(tmp_path / "other").items() <= snapshot(tmp_path, "cards").items()


def test_a_second_build_waits_and_carries_on_when_the_first_is_killed(tmp_path, start):
    write_matrix(tmp_path, "a", CHAIN, methods=["borda", "slow"])
    first = start("--jobs", "1")
    worker = stalled_worker(tmp_path)
    second = start("--jobs", "1")
    assert "Waiting for another build" in second.stderr.readline()
    first.kill()
    assert "Solved 1 card; 1 were up to date" in second.communicate()[1]
    assert read_card(tmp_path, "a/m/slow")["ranking"]
    wait_for(lambda: has_ended(worker))


@pytest.mark.skipif(sys.platform == "win32", reason="sends a POSIX signal")
def test_ctrl_c_stops_the_build_and_its_workers(tmp_path, start):
    write_matrix(tmp_path, "a", CHAIN, methods=["slow"])
    process = start()
    worker = stalled_worker(tmp_path)
    process.send_signal(signal.SIGINT)
    assert "Traceback" not in process.communicate()[1]
    assert process.returncode == 130
    assert has_ended(worker)


def test_a_cluster_gives_the_same_cards_though_a_worker_is_killed(tmp_path, start, monkeypatch):
    distributed = pytest.importorskip("distributed")
    small_library(tmp_path)
    write_matrix(tmp_path, "a", CHAIN, methods=["slow"])
    monkeypatch.syspath_prepend(tmp_path / "plugin")
    with distributed.LocalCluster(
        n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as cluster:
        process = start("--scheduler", cluster.scheduler_address)
        stalled_worker(tmp_path).kill()
        errors = process.communicate()[1]
    assert process.returncode == 0, errors
    assert read_card(tmp_path, "a/m/slow")["ranking"]
    assert expected_cards(tmp_path / "other").items() <= snapshot(tmp_path, "cards").items()


def test_a_malformed_scheduler_address_is_bad_input():
    pytest.importorskip("distributed")
    with pytest.raises(InputError, match="no Dask scheduler answers at nonsense://"):
        next(run_on_cluster([], "nonsense://"))


def test_a_worker_that_cannot_run_a_job_fails_that_job_alone(monkeypatch):
    distributed = pytest.importorskip("distributed")
    monkeypatch.setattr("rplib.pipeline.executors._run_on_one_thread", int)
    with distributed.LocalCluster(
        n_workers=1,
        processes=False,
        protocol="tcp",
        host="127.0.0.1",
        dashboard_address="127.0.0.1:0",
    ) as cluster:
        outcomes = dict(run_on_cluster(["one", "2"], cluster.scheduler_address))
    assert "ValueError" in outcomes["one"].error and outcomes["2"] == 2
