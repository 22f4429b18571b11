"""Running blocking turns for many clients: a few at once, a bounded queue, and none for a client that left."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Iterable
from contextlib import suppress

from starlette.exceptions import HTTPException
from starlette.requests import Request

from weather_agent.errors import Cancelled
from weather_agent.net import in_background

MAX_WAITING = 60
Emit = Callable[[object], None]
Job = Callable[[threading.Event, Emit], Iterable[object]]


class Turns:
    def __init__(self, workers: int) -> None:
        self._slots = threading.Semaphore(workers)
        self._places = threading.Semaphore(workers + MAX_WAITING)

    def start(self, request: Request, job: Job) -> AsyncGenerator[object, None]:
        """The job's events. It is given a flag that says to stop, and a way to send events of its own."""
        if not self._places.acquire(blocking=False):
            raise HTTPException(429, "too many questions at once; try again shortly", {"Retry-After": "1"})
        loop, cancelled = asyncio.get_running_loop(), threading.Event()
        queue: asyncio.Queue[object] = asyncio.Queue()

        def emit(event: object) -> None:
            loop.call_soon_threadsafe(queue.put_nowait, event)

        def work() -> None:
            try:
                with self._slots, suppress(Cancelled):
                    for event in () if cancelled.is_set() else job(cancelled, emit):
                        emit(event)
            except Exception as error:
                emit(error)
            finally:
                self._places.release()
                emit(None)

        async def watch() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            cancelled.set()
            queue.put_nowait(None)

        async def events() -> AsyncGenerator[object, None]:
            try:
                while (event := await queue.get()) is not None:
                    if isinstance(event, Exception):
                        raise event
                    yield event
            finally:
                cancelled.set()
                watcher.cancel()

        watcher = loop.create_task(watch())
        in_background(work)
        return events()
