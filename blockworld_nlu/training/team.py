"""Training on several cores: each process learns from its own batches, and they often average.

The networks are too small for torch's threads to share one batch well.
"""

import multiprocessing
import signal
from collections.abc import Callable, Sequence

import torch
from torch import Tensor
from torch.multiprocessing.spawn import start_processes


class Team:
    """`capacity` is the most numbers that one call of `average` takes."""

    def __init__(self, size: int, capacity: int) -> None:
        self._size = size
        self._barrier = multiprocessing.get_context("fork").Barrier(size)
        self._board = torch.zeros(size, capacity).share_memory_()

    def run(self, work: Callable[[int], None]) -> None:
        """Call `work` with each worker's number. If one fails, all end."""
        if self._size == 1:
            work(0)
            return

        def work_quietly(worker: int) -> None:
            signal.signal(signal.SIGINT, signal.SIG_DFL)
            work(worker)

        workers = start_processes(
            work_quietly, nprocs=self._size, join=False, daemon=True, start_method="fork"
        )
        while not workers.join():
            pass

    @torch.no_grad()
    def average(self, worker: int, tensors: Sequence[Tensor]) -> None:
        """Every worker calls this, and each one's tensors become the mean of all."""
        sizes = [tensor.numel() for tensor in tensors]
        board = self._board[:, : sum(sizes)]
        board[worker] = torch.cat([tensor.flatten() for tensor in tensors])
        self._barrier.wait()
        mean = board.mean(dim=0)
        self._barrier.wait()
        for tensor, values in zip(tensors, mean.split(sizes), strict=True):
            tensor.copy_(values.view_as(tensor))
