"""Python runs this before every program that playtest starts."""
import os
import sys

VARIABLE = "PLAYTEST_STEERING"


def keep_prompts_on_stdout() -> None:
    """On a terminal, input() writes its prompt to stderr, where `ignore: stderr` would lose it."""
    import builtins

    read_line = builtins.input

    def input(prompt: object = "") -> str:
        sys.stdout.write(str(prompt))
        sys.stdout.flush()
        return read_line()

    builtins.input = input


def steer(module: object, steering: str) -> None:
    """A student's own random.py is left alone."""
    if hasattr(module, "SystemRandom"):
        import playtest_steer

        playtest_steer.steer(module, steering)


class SteerOnImport:
    """Steers `random` once the program asks for it, since loading it takes time."""

    def __init__(self, steering: str) -> None:
        self.steering = steering

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        if name != "random":
            return None
        spec = sys.modules["_frozen_importlib_external"].PathFinder.find_spec(name)
        load = spec.loader.exec_module

        def load_and_steer(module: object) -> None:
            load(module)
            steer(module, self.steering)

        spec.loader.exec_module = load_and_steer
        return spec


def start_steering(steering: str) -> None:
    """Setting the variable starts the clock over, whatever this installation has loaded so far."""
    os.environ[VARIABLE] = steering
    if "random" in sys.modules:
        steer(sys.modules["random"], steering)
    else:
        sys.meta_path.insert(0, SteerOnImport(steering))


if os.environ.get(VARIABLE) and "launcher" not in sys._xoptions:
    start_steering(os.environ[VARIABLE])
if os.isatty(0) and os.isatty(1) and not os.isatty(2):
    keep_prompts_on_stdout()
