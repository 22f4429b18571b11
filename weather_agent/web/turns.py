"""Running blocking turns for many clients: a few at once, a bounded queue, and none for a client that left."""

import asyncio
import threading
from collections.abc import AsyncGenerator, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from starlette.exceptions import HTTPException
from starlette.requests import Request

from weather_agent.errors import Cancelled
from weather_agent.support.plumbing import in_background

MAX_WAITING = 60


@dataclass
class Seat:
    """One turn's hold on a worker."""

    workers: threading.Semaphore
    emit: Callable[[object], None]
    cancelled: threading.Event = field(default_factory=threading.Event)
    taken: bool = False

    def take(self) -> None:
        while not self.taken and not self.cancelled.is_set():
            self.taken = self.workers.acquire(timeout=0.1)
        if self.cancelled.is_set():
            raise Cancelled

    def leave(self) -> None:
        if self.taken:
            self.taken = False
            self.workers.release()

    @contextmanager
    def given_up(self) -> Iterator[None]:
        """For waiting on a person, which needs no worker."""
        self.leave()
        yield
        self.take()


class Turns:
    def __init__(self, workers: int) -> None:
        self._workers = threading.Semaphore(workers)
        self._places = threading.Semaphore(workers + MAX_WAITING)

    def start(
        self, request: Request, job: Callable[[Seat], Iterable[object]], cancelled: threading.Event | None = None
    ) -> AsyncGenerator[object]:
        """The job's events. It is cancelled when its client leaves, or by setting `cancelled`."""
        if not self._places.acquire(blocking=False):
            raise HTTPException(429, "too many questions at once; try again shortly", {"Retry-After": "1"})
        loop, queue = asyncio.get_running_loop(), asyncio.Queue[object]()

        def emit(event: object) -> None:
            loop.call_soon_threadsafe(queue.put_nowait, event)

        seat = Seat(self._workers, emit, cancelled or threading.Event())

        def work() -> None:
            try:
                with suppress(Cancelled):
                    seat.take()
                    for event in job(seat):
                        emit(event)
            except Exception as error:
                emit(error)
            finally:
                seat.leave()
                self._places.release()
                emit(None)

        async def watch() -> None:
            while (await request.receive())["type"] != "http.disconnect":
                pass
            seat.cancelled.set()
            queue.put_nowait(None)

        async def events() -> AsyncGenerator[object]:
            try:
                while (event := await queue.get()) is not None:
                    if isinstance(event, Exception):
                        raise event
                    yield event
            finally:
                seat.cancelled.set()
                watcher.cancel()

        watcher = loop.create_task(watch())
        in_background(work)
        return events()
