"""A private X display with no GPU, whose pixels can be read at once, and the programs run on it."""

import mmap
import os
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

WIDTH, HEIGHT = 1280, 720


class Screen:
    """The programs get a home of their own, and a sound device that mixes in real time."""

    def __enter__(self) -> "Screen":
        self._folder = tempfile.TemporaryDirectory()
        self.home = Path(self._folder.name)
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{WIDTH}x{HEIGHT}x24", "-fbdir", str(self.home)]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        assert self._server.stdout is not None

        self.environment = os.environ | {
            "DISPLAY": f":{self._server.stdout.readline().strip()}",
            "HOME": str(self.home),
            "XDG_DATA_HOME": str(self.home),
            "SDL_AUDIODRIVER": "dummy",
            "ALSOFT_DRIVERS": "null",
        }
        with open(self.home / "Xvfb_screen0", "rb") as file:
            self._pixels = mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ)
        return self

    def __exit__(self, *_: object) -> None:
        self._server.terminate()
        self._server.wait()
        self._folder.cleanup()

    def lit_share(self) -> float:
        """How much of the screen is not nearly black, from a sample of its blue."""
        sample = self._pixels[-WIDTH * HEIGHT * 4 :: 4 * 997]
        return sum(blue > 24 for blue in sample) / len(sample)

    def hands(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], check=True, env=self.environment)

    @contextmanager
    def running(self, command: list[str]) -> Iterator["subprocess.Popen[bytes]"]:
        process = subprocess.Popen(command, env=self.environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        try:
            yield process
        finally:
            process.kill()
            process.wait()
            wait_until(lambda: self.lit_share() == 0)


def wait_until(condition: Callable[[], bool], patience: float = 20) -> None:
    deadline = time.monotonic() + patience
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError("the screen never showed what was expected")
        time.sleep(0.002)


def processor_seconds(process: "subprocess.Popen[bytes]") -> float:
    fields = Path(f"/proc/{process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def peak_mebibytes(process: "subprocess.Popen[bytes]") -> float:
    """0 once it has ended."""
    lines = Path(f"/proc/{process.pid}/status").read_text().splitlines()
    return sum(int(line.split()[1]) for line in lines if line.startswith("VmHWM")) / 1024
