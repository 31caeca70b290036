"""Compiles a program once and forks for each case, as run/warm.c describes. Only the children read
the terminal, so no case can find another's input in its memory."""
import os
import sys

LOADED_BEFORE = set(sys.modules)

import _signal
import atexit
import fcntl
import gc
import termios
import time

import playtest_steer  # so that no child compiles it
import sitecustomize

UNUSUAL = 256
AWAITED = {_signal.SIGCHLD, _signal.SIGTSTP}


def preload(modules: list, folder: str) -> None:
    """Gives up if a file of the program's has the name of something that was loaded."""
    for name in modules:
        __import__(name)
    own = {name.partition(".")[0] for name in os.listdir(".") + os.listdir(folder)}
    if own & (set(sys.modules) - LOADED_BEFORE):
        os._exit(1)


def compile_main(entry: str) -> tuple:
    """The code, and the variables that `python ENTRY` starts it with."""
    path = os.path.join(os.getcwd(), entry) if sys.version_info >= (3, 9) else entry
    loader = sys.modules["_frozen_importlib_external"].SourceFileLoader("__main__", path)
    cached = {"__cached__": None} if sys.version_info < (3, 15) else {}
    return (compile(loader.get_data(path), path, "exec", dont_inherit=True),
            dict(vars(sys.modules["__main__"]), __loader__=loader, __file__=path, **cached))


def await_end(child: int, memory: int) -> int:
    """The keeper could miss a brief peak of memory, so a child that nears the limit is unusual."""
    while True:
        if _signal.sigwait(AWAITED) == _signal.SIGTSTP:
            os.kill(child, _signal.SIGKILL)
        ended, status, usage = os.wait4(child, os.WNOHANG)
        if ended:
            is_usual = os.WIFEXITED(status) and usage.ru_maxrss * 1024 < memory / 2
            return os.WEXITSTATUS(status) if is_usual else UNUSUAL


def fork_for_each_case(memory: int) -> int:
    """Returns only in a child, with the status of the one before."""
    mode, size, status = termios.tcgetattr(0), fcntl.ioctl(0, termios.TIOCGWINSZ, bytes(8)), 0
    _signal.pthread_sigmask(_signal.SIG_BLOCK, AWAITED)
    atexit._clear()
    gc.freeze()  # or each child would copy every page to look for garbage in it
    while True:
        child = os.fork()
        if not child:
            _signal.pthread_sigmask(_signal.SIG_UNBLOCK, AWAITED)
            return status
        status = await_end(child, memory)
        termios.tcsetattr(0, termios.TCSANOW, mode)
        fcntl.ioctl(0, termios.TIOCSWINSZ, size)
        for stream in range(3):
            os.set_blocking(stream, True)


def read_command(mark: str) -> list:
    """Passes over the ends of input that the last case left unread."""
    line = b""
    while not line:
        line = os.read(0, 4096)
    given, *words = line[:-1].decode().split(" ")
    if given != mark:
        raise ValueError("no command")
    return [bytes.fromhex(word).decode() for word in words]


def steer(steering: str, hooks: list) -> None:
    if steering:
        sitecustomize.start_steering(steering)
        # Loading it would have taken a seed, and so moved on what os.urandom gives.
        if "random" in sys.modules and "random" not in LOADED_BEFORE:
            sys.modules["random"].Random()
    else:
        for name in (sitecustomize.VARIABLE, *hooks):
            os.environ.pop(name, None)
        time.tzset()


def run(code: object, variables: dict) -> int:
    """Gives the status. Our own frames would change how deep a recursion gets."""
    sys.modules["__main__"] = type(sys)("__main__")
    vars(sys.modules["__main__"]).update(variables)
    try:
        exec(code, vars(sys.modules["__main__"]))
        return 0
    except RecursionError:
        raise
    except SystemExit as end:
        if end.code is None or isinstance(end.code, int):
            return end.code or 0
        print(end.code, file=sys.stderr)
        return 1
    except Exception as caught:
        fault = caught.with_traceback(caught.__traceback__.tb_next)
    sys.excepthook(type(fault), fault, fault.__traceback__)
    return 1


def finish(kept: int) -> None:
    """What can be seen of Python's own end, which would take longer than the case."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    sys.stdout.flush()
    sys.stderr.flush()
    while len(sys.modules) > kept:
        sys.modules.popitem()
    del sys.modules["__main__"]
    gc.collect()
    sys.stdout.flush()


def serve() -> None:
    hooks, modules, entry, mark, memory = sys.argv[1:]
    folder = os.path.dirname(os.path.realpath(entry))
    sys._xoptions.clear()
    os.environ[sitecustomize.VARIABLE] = ""
    preload(modules.split(), folder)
    sys.path[0] = folder
    (code, variables), kept = compile_main(entry), len(sys.modules)
    os.write(1, f"{mark} {fork_for_each_case(int(memory))}\n".encode())
    try:
        steering, *arguments = read_command(mark)
        sys.argv[:] = entry, *arguments
        steer(steering, hooks.split())
        status = run(code, variables)
        finish(kept)
        os._exit(status)
    finally:
        os.kill(os.getpid(), _signal.SIGKILL)
