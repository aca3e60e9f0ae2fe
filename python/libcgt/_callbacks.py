"""Runs Python code inside a C call, so that no exception is lost.

Where an exception leaves a callback, ctypes prints it and gives C an arbitrary status, which could
make a wrong answer. A `try` does not suffice: a signal handler may raise before it is entered.
"""

from __future__ import annotations

import signal
import threading
from contextlib import ExitStack, contextmanager
from functools import partial
from types import FrameType
from typing import Callable, Iterator

from ._engine import Engine, Watch
from ._errors import STATUS_OF, CancelledError

_SIGNALS = tuple(signal.valid_signals())


def guarded(engine: Engine, body: Callable[..., int]) -> Callable[..., int]:
    """Makes a callback of `body`, which takes all but the user data. Call C under shield()."""
    watch = engine.watch

    def callback(_user_data: object, *arguments: object) -> int:
        try:
            try:
                watch.catching = True
                if not watch.failures:
                    return body(*arguments)
            finally:
                watch.catching = False
        except BaseException as error:
            watch.fail(error)
        # This status makes a sweep stop and keep the input for later, where others would pass on.
        return STATUS_OF[CancelledError]

    return callback


def _relay(watch: Watch, handler: Callable[[int, FrameType | None], object], number: int,
           frame: FrameType | None) -> None:
    try:
        handler(number, frame)
    except BaseException as error:
        # A relay outlives its shield if a second handler raises while the first is put back.
        if watch.catching or not watch.shielded:
            watch.catching = False
            raise
        watch.fail(error)


def _relay_signals(watch: Watch, undo: ExitStack) -> None:
    for number in _SIGNALS:
        handler = signal.getsignal(number)
        if callable(handler):
            undo.callback(signal.signal, number, handler)
            signal.signal(number, partial(_relay, watch, handler))


@contextmanager
def shield(engine: Engine) -> Iterator[None]:
    """Within this, a signal handler's exception stops the call, and is raised once it has."""
    watch = engine.watch
    with engine.lock, engine.as_current():
        before = watch.shielded, watch.catching
        try:
            with ExitStack() as undo:
                if not watch.shielded and threading.current_thread() is threading.main_thread():
                    _relay_signals(watch, undo)
                watch.shielded, watch.catching = True, False
                yield
        finally:
            watch.shielded, watch.catching = before
            if watch.failures:
                raise watch.take_failure()
