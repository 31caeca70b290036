"""Python runs this before every program."""
import os
import sys

VARIABLE = "PLAYTEST_STEERING"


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


def keep_compiled() -> None:
    """-B is meant for the program's files. Compiling ours for each case would add a tenth to it."""
    sys.dont_write_bytecode = False
    __loader__.get_code(__name__)
    import playtest_steer

    sys.dont_write_bytecode = True


if sys.dont_write_bytecode and not os.path.exists(__spec__.cached) and os.access(__file__, os.W_OK):
    keep_compiled()
if os.environ.get(VARIABLE) and "launcher" not in sys._xoptions:
    start_steering(os.environ[VARIABLE])
if os.isatty(0) and os.isatty(1) and not os.isatty(2):
    import playtest_prompts
