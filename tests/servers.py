"""Servers of a test's own, on loopback, that it may stop and start again."""

import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests.installation import wait_for


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def program(name, *other_places):
    found = shutil.which(name, path=os.pathsep.join([os.environ["PATH"], *map(str, other_places)]))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed.")
    return Path(found)


def accepts(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Redis:
    """It keeps nothing, so a restart is the worst case."""

    def __init__(self):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        self.start()

    def start(self):
        command = [program("redis-server"), "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL, cwd=tempfile.gettempdir())
        wait_for(lambda: accepts(self.port))

    def kill(self):
        self._process.kill()
        self._process.wait()


class PostgreSQL:
    def __init__(self):
        self._programs = program("initdb", *sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)).parent
        # It refuses to run as root.
        self._user = "postgres" if os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp())
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self.url = f"postgres://postgres@127.0.0.1:{self.port}/postgres"
        self._run("initdb", "--username", "postgres", "--auth", "trust", "--encoding", "UTF8", "--no-locale", "-N")
        self.start()

    def start(self):
        options = f"-p {self.port} -k {self._folder} -c listen_addresses=127.0.0.1"
        self._run("pg_ctl", "start", "--log", "log", "--options", options)

    def kill(self):
        """Without a checkpoint, as in a crash."""
        self._run("pg_ctl", "stop", "--mode", "immediate")

    def close(self):
        if accepts(self.port):
            self.kill()
        shutil.rmtree(self._folder)

    def _run(self, name, *arguments):
        command = [self._programs / name, "-D", "data", *arguments]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, stdout=subprocess.DEVNULL)
