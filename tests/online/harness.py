"""Runs the real program, named by $TENGEN, in the line mode against a mock of its own."""

import concurrent.futures
import os
import queue
import subprocess
import sys
import tempfile
import threading
import time
import traceback
from pathlib import Path

from mock_server import Mock, make_certificate
from mock_site import PASSWORD

PATIENCE = 60


def wait_until(condition):
    end = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < end, "waited in vain"
        time.sleep(0.01)


class Person:
    def __init__(self, world, name):
        self.home = world.folder / name
        command = [os.environ["TENGEN"], "online", "--plain", "--server", world.mock.url]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, text=True, **pipes, **world.surroundings(name))
        self.lines, self.said = queue.Queue(), ""
        threading.Thread(target=self.listen, daemon=True).start()

    def listen(self):
        for line in self.process.stdout:
            self.said += line
            self.lines.put(line)

    def hears(self, *texts):
        """Returns all that was said up to the last of them."""
        heard = ""
        for text in texts:
            start = len(heard)
            while text not in heard[start:]:
                try:
                    heard += self.lines.get(timeout=PATIENCE)
                except queue.Empty:
                    raise AssertionError(f"waited in vain for {text!r}") from None
        return heard

    def types(self, lines, *texts):
        self.process.stdin.write(lines + "\n")
        self.process.stdin.flush()
        return self.hears(*texts)

    def leaves(self):
        self.process.stdin.close()
        assert self.process.wait(PATIENCE) == 0

    def saved_game(self):
        folder = self.home / ".local/share/tengen/finished"
        wait_until(lambda: list(folder.glob("*.sgf")))
        [path] = folder.glob("*.sgf")
        return path.read_text()


class World:
    def __init__(self, folder, certificate):
        self.folder, self.certificate = folder, certificate
        self.mock = Mock(certificate)
        self.site, self.fail, self.lock = self.mock.site, self.mock.fail, self.mock.lock
        self.people = []

    def surroundings(self, name):
        home = self.folder / name
        home.mkdir(exist_ok=True, parents=True)
        env = {"HOME": str(home), "SSL_CERT_FILE": str(self.certificate), "LC_ALL": "C.UTF-8"}
        return {"cwd": home, "env": env}

    def arrives(self, name="ann"):
        self.people.append(Person(self, name))
        return self.people[-1]

    def signs_in(self, name="ann"):
        person = self.arrives(name)
        person.types(f"login {name}\n{PASSWORD}", "signed in as", f"You are {name} [")
        return person

    def plays(self, terms=None):
        """Ann has Black in a game that she has open, and the test plays for Bob."""
        game = self.site.start("ann", "bob", terms)
        ann = self.signs_in()
        ann.types("1", "You are Black.")
        return ann, game

    def bob(self, game, command, **data):
        with self.lock:
            game.take(self.site.users["bob"], command, {"move_number": len(game.moves), **data})

    def sent(self, command):
        return [data for _, each, data in self.mock.commands if each == command]

    def run(self, *arguments, status=0, **env):
        surroundings = self.surroundings("ann")
        surroundings["env"].update(env)
        done = subprocess.run(
            [os.environ["TENGEN"], *arguments],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
            check=False,
            **surroundings,
        )
        assert done.returncode == status, done
        return done.stdout + done.stderr


def run_one(test, folder, certificate):
    world = World(folder / test.__name__, certificate)
    try:
        test(world)
        for person in world.people:
            assert "\x1b" not in person.said
            if person.process.poll() is None:
                person.leaves()
        return f"[       OK ] {test.__name__}"
    except Exception:
        said = "".join(f"--- {person.home.name}\n{person.said}" for person in world.people)
        return f"{said}{traceback.format_exc()}[  FAILED  ] {test.__name__}"
    finally:
        for person in world.people:
            person.process.kill()
        world.mock.shutdown()


def run_tests(names):
    """Several at a time, since they mostly wait. An argument picks those with it in their name."""
    wanted = "".join(sys.argv[1:2])
    tests = [test for name, test in names.items() if name.startswith("test_") and wanted in name]
    with tempfile.TemporaryDirectory() as top, concurrent.futures.ThreadPoolExecutor(6) as pool:
        certificate = make_certificate(top)
        reports = list(pool.map(lambda test: run_one(test, Path(top), certificate), tests))
    print(*reports, sep="\n")
    sys.exit(any("[  FAILED  ]" in report for report in reports))
