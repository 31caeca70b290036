"""Python runs this before every program that playtest starts."""
import os
import sys


def keep_prompts_on_stdout() -> None:
    """On a terminal, input() writes its prompt to stderr, where `ignore: stderr` would lose it."""
    import builtins

    read_line = builtins.input

    def input(prompt: object = "") -> str:
        sys.stdout.write(str(prompt))
        sys.stdout.flush()
        return read_line()

    builtins.input = input


def steer(module: object) -> None:
    """A student's own random.py is left alone."""
    if hasattr(module, "SystemRandom"):
        import playtest_steer

        playtest_steer.steer(module, STEERING)


class SteerOnImport:
    """Steers `random` once the program asks for it, since loading it takes time."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> object:
        if name != "random":
            return None
        spec = sys.modules["_frozen_importlib_external"].PathFinder.find_spec(name)
        load = spec.loader.exec_module

        def load_and_steer(module: object) -> None:
            load(module)
            steer(module)

        spec.loader.exec_module = load_and_steer
        return spec


VARIABLE = "PLAYTEST_STEERING"
if "playtest" in sys._xoptions:
    import playtest_launcher

    playtest_launcher.serve(VARIABLE)
elif VARIABLE in os.environ:
    # This starts the clock over, so that it does not depend on what an installation loads first.
    os.environ[VARIABLE] = os.environ[VARIABLE]
STEERING = os.environ.get(VARIABLE)
if STEERING and "random" in sys.modules:
    steer(sys.modules["random"])
elif STEERING:
    sys.meta_path.insert(0, SteerOnImport())
if os.isatty(0) and os.isatty(1) and not os.isatty(2):
    keep_prompts_on_stdout()
