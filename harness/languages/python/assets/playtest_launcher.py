"""Forks for each case, as run/warm.c describes. It does so while the interpreter starts, and each
child lets that go on, so the program is run, and ends, by Python's own code."""
import os
import sys

LOADED_BEFORE = set(sys.modules)

import _signal
import gc
import termios

import playtest_steer

UNUSUAL = 256
AWAITED = {_signal.SIGCHLD, _signal.SIGTSTP}


def preload(modules: list) -> None:
    """Gives up if a file of the program's has the name of something that was loaded."""
    for name in modules:
        __import__(name)
    names = os.listdir(".") + os.listdir(os.path.dirname(sys.argv[0]) or ".")
    if {name.partition(".")[0] for name in names} & (set(sys.modules) - LOADED_BEFORE):
        os._exit(1)


def await_end(child: int, memory: int) -> int:
    while True:
        if _signal.sigwait(AWAITED) == _signal.SIGTSTP:
            os.kill(child, _signal.SIGKILL)
        ended, status, usage = os.wait4(child, os.WNOHANG)
        if ended:
            is_usual = os.WIFEXITED(status) and usage.ru_maxrss * 1024 < memory / 2
            return os.WEXITSTATUS(status) if is_usual else UNUSUAL


def fork_for_each_case(memory: int) -> int:
    """Returns only in a child, with the status of the one before."""
    mode, status = termios.tcgetattr(0), 0
    _signal.pthread_sigmask(_signal.SIG_BLOCK, AWAITED)
    gc.freeze()  # or each child would copy every page to look for garbage in it
    while True:
        child = os.fork()
        if not child:
            _signal.pthread_sigmask(_signal.SIG_UNBLOCK, AWAITED)
            return status
        status = await_end(child, memory)
        termios.tcsetattr(0, termios.TCSANOW, mode)
        for stream in range(3):
            os.set_blocking(stream, True)


def read_command(mark: str) -> list:
    """Passes over the ends of input that the last case left unread."""
    line = b""
    while not line:
        line = os.read(0, 4096)
    given, *words = line[:-1].decode("latin-1").split(" ")
    if given != mark:
        os.kill(os.getpid(), _signal.SIGKILL)
    return [bytes.fromhex(word).decode() for word in words]


def serve(variable: str) -> None:
    """Returns in a new process, with the arguments and the variables of a case."""
    modules, hooks = (sys._xoptions.pop(name).split() for name in ("playtest", "playtest_hooks"))
    memory, mark = int(sys.argv.pop()), sys.argv.pop()
    os.environ[variable] = ""
    preload(modules)
    os.write(1, f"{mark} {fork_for_each_case(memory)}\n".encode())
    steering, *sys.argv[1:] = read_command(mark)
    if steering:
        os.environ[variable] = steering
    else:
        for name in variable, *hooks:
            os.environ.pop(name, None)
        sys.modules["time"].tzset()
    # Loading it would have taken a seed, and so moved on what os.urandom gives.
    if "random" in sys.modules and "random" not in LOADED_BEFORE:
        sys.modules["random"].seed()
