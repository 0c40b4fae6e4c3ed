"""Shorter ONNX for a few of torch's operations.

The exporter's own works out each shape at run time, in up to a dozen nodes. With tensors as small
as a command's, every node costs about as much as any other.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import torch
from torch.onnx.symbolic_helper import parse_args
from torch.onnx.utils import register_custom_op_symbolic, unregister_custom_op_symbolic

OPSET = 17
# In ONNX's Reshape, this size means that of the input's same dimension.
_KEPT = 0


@contextmanager
def short_translations() -> Iterator[None]:
    translations: dict[str, Any] = {
        "aten::flatten": parse_args("v", "i", "i")(_flatten),
        "aten::unflatten": parse_args("v", "i", "is")(_unflatten),
        "aten::expand": parse_args("v", "is", "b")(_expand),
        "aten::take_along_dim": parse_args("v", "v", "i")(_take_rows),
    }
    for name, translate in translations.items():
        register_custom_op_symbolic(name, translate, OPSET)
    try:
        yield
    finally:
        for name in translations:
            unregister_custom_op_symbolic(name, OPSET)


def _flatten(graph: Any, tensor: Any, start: int, end: int) -> Any:
    assert start >= 0 and end == -1, "only flatten(start) is translated"
    return graph.op("Reshape", tensor, _constant(graph, [_KEPT] * start + [-1]))


def _unflatten(graph: Any, tensor: Any, last: int, sizes: list[int]) -> Any:
    assert last == tensor.type().dim() - 1, "only the last dimension, by its number, is translated"
    assert -1 in sizes, "the exporter cannot infer the shape otherwise"
    return graph.op("Reshape", tensor, _constant(graph, [_KEPT] * last + sizes))


def _expand(graph: Any, tensor: Any, sizes: list[int], implicit: bool) -> Any:
    return graph.op("Expand", tensor, _constant(graph, [max(size, 1) for size in sizes]))


def _take_rows(graph: Any, table: Any, indices: Any, dimension: int) -> Any:
    assert dimension == 1, "only the use in rows_at is translated"
    return graph.op("GatherND", table, indices, batch_dims_i=1)


def _constant(graph: Any, values: list[int]) -> Any:
    return graph.op("Constant", value_t=torch.tensor(values))
