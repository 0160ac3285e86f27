import os
import signal
import socket
import subprocess
import sys

import psutil
import pytest
from distributed import LocalCluster

from ideasum import workers
from ideasum.analysis import analyse
from ideasum.errors import SetupError
from ideasum.records import Feedback
from ideasum.workers import Workers
from tests.pipeline.samples import DARK_MODE, EXPORT, PASSWORD, UNRELATED

FEEDBACK = [Feedback(str(n), text) for n, text in enumerate((*EXPORT, *DARK_MODE, *PASSWORD, *UNRELATED) * 8)]


def contents(analyses):
    return [(a.feedback_id, [(c.text, c.parse, c.kind, c.vector.tobytes()) for c in a.clauses]) for a in analyses]


def test_a_dask_cluster_that_loses_a_worker_gives_the_local_result(monkeypatch):
    monkeypatch.setattr(workers, "BATCH_CHARACTERS", 200)
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": "127.0.0.1:0", "silence_logs": 60}
    with LocalCluster(n_workers=2, threads_per_worker=1, **options) as cluster:
        victims = [cluster.workers[0].pid]

        def kill_midway(stage, done, total):
            if 0 < done < total and victims:
                os.kill(victims.pop(), signal.SIGKILL)

        with Workers(dask_address=cluster.scheduler_address) as remote:
            analyses = remote.analyse(FEEDBACK, kill_midway)
    assert victims == []
    assert contents(analyses) == contents(analyse(FEEDBACK))


def test_a_script_without_a_main_guard_runs_once(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(f"from ideasum import summarize\nprint([i.mentions for i in summarize({list(EXPORT)}).ideas])")
    assert subprocess.run([sys.executable, script], capture_output=True, text=True, check=True).stdout == "[6]\n"


def test_a_bad_worker_count_is_named(monkeypatch):
    monkeypatch.setenv("IDEASUM_WORKERS", "many")
    with pytest.raises(SetupError, match="IDEASUM_WORKERS"):
        Workers()


def test_a_failed_download_says_what_to_do_and_leaves_nothing_behind(tmp_path):
    with socket.socket() as refusing:
        refusing.bind(("127.0.0.1", 0))
        settings = {
            "IDEASUM_MODELS_DIR": str(tmp_path),
            "HF_ENDPOINT": f"http://127.0.0.1:{refusing.getsockname()[1]}",
            "HF_HUB_OFFLINE": "1",
        }
        command = [sys.executable, "-c", "from bot.cli import main; main()", "models"]
        run = subprocess.run(command, env=os.environ | settings, capture_output=True, text=True)
    assert run.returncode == 1
    assert "IDEASUM_MODELS_DIR" in run.stderr
    assert "Traceback" not in run.stderr
    assert list(tmp_path.iterdir()) == []


def test_help_loads_no_heavy_library():
    code = "import sys; import bot.cli; print({'numpy', 'spacy', 'sqlalchemy', 'slack_bolt'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"


def test_stopped_workers_start_only_when_a_result_is_wanted():
    before = set(psutil.Process().children())
    with Workers(1) as stopped:
        results = stopped.map(abs, range(-20, 0))
        assert set(psutil.Process().children()) <= before
        assert list(results) == list(range(20, 0, -1))
