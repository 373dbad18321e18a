"""Spreads reports over processes, keeps their order, and outlives a process that dies.

The standard pools cannot say which task killed a worker, and can wait for ever on one that died in mid-reply. Here each
worker has its own pipe and one task at a time.
"""

import gc
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, islice
from multiprocessing.connection import Connection, wait
from typing import Any

from engine.batch import limits
from engine.batch.columns import log
from engine.batch.documents import Document
from engine.batch.processor import Processor
from engine.batch.readers import Item
from engine.batch.reports import Report
from engine.batch.writers import json_line
from engine.errors import EngineError

# A forked worker starts at once and shares the parent's memory; only Linux makes that safe.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"
TASK_REPORTS = 64
TASK_CHARACTERS = 250_000
# So few tasks are done sooner than workers would start.
HANDFUL = 2 if START_METHOD == "fork" else 25
TASKS_AHEAD = 8


@dataclass
class Task:
    items: list[Item]
    retry: bool = False
    lines: list[str] | None = None


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def extract_lines(items: Iterable[Item], processor: Processor, workers: int) -> Generator[str, None, None]:
    """Each item's record as a line of JSON, in the items' order."""
    if workers < 1:
        raise EngineError("The number of workers must be 1 or more.")
    tasks = as_tasks(items)
    first = list(islice(tasks, HANDFUL + 1)) if workers > 1 else []
    if len(first) > HANDFUL:
        yield from Pool(processor, workers).run(chain(first, tasks))
    else:
        yield from (json_line(record) for task in chain(first, tasks) for record in processor(task.items))


def as_tasks(items: Iterable[Item]) -> Iterator[Task]:
    group: list[Item] = []
    characters = 0
    for item in items:
        group.append(item)
        characters += len(item.text) if isinstance(item, Report) else weight_of(item)
        if len(group) == TASK_REPORTS or characters > TASK_CHARACTERS:
            yield Task(group)
            group, characters = [], 0
    if group:
        yield Task(group)


def weight_of(document: Document) -> int:
    """A scanned page takes seconds, and a whole task must end within the time limit, so a task holds only a few."""
    if document.kind == "image":
        return TASK_CHARACTERS + 1
    if isinstance(document.source, bytes):
        return len(document.source)
    with suppress(OSError):  # Reading the file will name the fault.
        return document.source.stat().st_size
    return 0


def serve(pipe: Connection, processor: Processor, inherited: list[Connection]) -> None:
    # A terminal signals the whole group, and it is for the parent to stop its workers.
    for name in ("SIGINT", "SIGHUP"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    # With the parent's ends closed here, its death closes the pipe, and no worker is left behind.
    for end in inherited:
        end.close()
    gc.freeze()
    with suppress(EOFError, OSError):
        pipe.send(None)
        while True:
            pipe.send([json_line(record) for record in processor(pipe.recv())])


class Worker:
    def __init__(self, processor: Processor, others: list["Worker"]) -> None:
        context: Any = multiprocessing.get_context(START_METHOD)
        self.pipe, far_end = context.Pipe()
        inherited = [self.pipe, *(other.pipe for other in others)] if START_METHOD == "fork" else []
        self.process = context.Process(target=serve, args=(far_end, processor, inherited), daemon=True)
        self.process.start()
        far_end.close()
        self.ready = False
        self.task: Task | None = None
        self.deadline = time.monotonic() + limits.DOCUMENT_SECONDS

    def give(self, task: Task) -> None:
        self.task, self.deadline = task, time.monotonic() + limits.DOCUMENT_SECONDS
        with suppress(OSError):  # A dead worker is noticed when its reply is awaited.
            self.pipe.send(task.items)

    def stop(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Pool:
    def __init__(self, processor: Processor, size: int) -> None:
        self.processor, self.size = processor, size
        self.workers: list[Worker] = []
        self.in_order: deque[Task] = deque()
        self.waiting: deque[Task] = deque()
        self.false_starts = 0

    def run(self, tasks: Iterator[Task]) -> Iterator[str]:
        try:
            while True:
                self.hand_out()
                while self.in_order and (lines := self.in_order[0].lines) is not None:
                    self.in_order.popleft()
                    yield from lines
                hungry = len(self.waiting) < self.size and len(self.in_order) < TASKS_AHEAD * self.size
                if hungry and (task := next(tasks, None)):
                    self.in_order.append(task)
                    self.waiting.append(task)
                    self.collect(timeout=0)
                elif self.in_order:
                    self.collect(timeout=1)
                else:
                    return
        finally:
            for worker in self.workers:
                worker.stop()

    def hand_out(self) -> None:
        for worker in self.workers:
            if self.waiting and worker.ready and worker.task is None:
                worker.give(self.waiting.popleft())
        starting = sum(not worker.ready for worker in self.workers)
        for _ in range(min(len(self.waiting) - starting, self.size - len(self.workers))):
            self.workers.append(Worker(self.processor, self.workers))

    def collect(self, timeout: float) -> None:
        replied = wait([worker.pipe for worker in self.workers], timeout)
        for worker in list(self.workers):
            if worker.pipe in replied:
                try:
                    lines = worker.pipe.recv()
                except (EOFError, OSError):
                    self.replace(worker, late=False)
                    continue
                if worker.task:
                    worker.task.lines = lines
                worker.ready, worker.task, self.false_starts = True, None, 0
            elif (worker.task or not worker.ready) and time.monotonic() > worker.deadline:
                self.replace(worker, late=True)

    def replace(self, worker: Worker, late: bool) -> None:
        """A lost task's reports are tried again one by one, so that only one that fails twice is given up."""
        worker.stop()
        self.workers.remove(worker)
        code, task = worker.process.exitcode, worker.task
        ending = signal.strsignal(-code) if code < 0 else f"exit status {code}"
        fate = f"ran past the limit of {limits.DOCUMENT_SECONDS} seconds" if late else f"crashed ({ending})"
        self.false_starts += not worker.ready
        if self.false_starts > self.size:
            raise EngineError(
                f'A worker {fate} as it started. In a script, put the call under `if __name__ == "__main__":`. '
                "Otherwise use fewer workers."
            )
        if task is None:
            return
        if task.retry:
            task.lines = [json_line(self.processor.failure(task.items[0], f"The worker {fate} on this report."))]
            return
        log.warning("A worker %s. Its reports are being tried again.", fate)
        singles = [Task([item], retry=True) for item in task.items]
        self.in_order = deque(each for old in self.in_order for each in (singles if old is task else [old]))
        self.waiting.extendleft(reversed(singles))
