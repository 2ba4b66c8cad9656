"""Run before PyInstaller's own hooks, which would print a traceback on an early Ctrl+C."""

import signal

if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
