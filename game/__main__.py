"""The way in. It imports the rest late, so that Ctrl+C is quiet even while that loads."""

import gc
import signal


def start() -> None:
    try:
        if signal.getsignal(signal.SIGINT) is signal.SIG_DFL:  # as the executable starts
            signal.signal(signal.SIGINT, signal.default_int_handler)
        gc.disable()  # Imports make no garbage, so collecting would only slow the launch.
        from game.cli.main import run

        gc.enable()
        run()
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    start()
