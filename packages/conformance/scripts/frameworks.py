"""Records what PyTorch, ONNX Runtime and pandas give for a few pools, for the `frameworks` cases.

Run: python scripts/frameworks.py > src/groups/frameworks.json
"""

import json
import math
import random

import numpy
import onnx
import onnxruntime
import pandas
import torch
import torch.nn.functional as F

random.seed(1)
DATA = random.sample(range(-99, 100), 42)
GAPS = {4, 17, 18, 19, 20, 21, 33}
cases = []


def record(source, operator, options, result, gaps=False):
    values = [None if math.isnan(value) else float(f"{value:.8g}") for value in result]
    cases.append({"source": source, "operator": operator, "options": options, "gaps": gaps, "result": values})


def pools(shape, window, stride, padding, dilation, ceil):
    flat = len(shape) == 1
    x = torch.tensor(DATA, dtype=torch.float64).reshape(1, *shape)
    sides = [padding, padding] if flat else [[side, side] for side in padding]
    options = {"shape": shape, "window": window, "stride": stride, "padding": sides, "dilation": dilation, "ceil": ceil}
    max_pool, avg_pool = (F.max_pool1d, F.avg_pool1d) if flat else (F.max_pool2d, F.avg_pool2d)
    record("PyTorch", "max", options, max_pool(x, window, stride, padding, dilation, ceil).flatten().tolist())
    if dilation == 1:  # PyTorch's average pools have none.
        means = avg_pool(x, window, stride, padding, ceil, count_include_pad=False)
        record("PyTorch", "mean", options, means.flatten().tolist())


for ceil in (False, True):
    pools([42], 3, 2, 0, 1, ceil)
    pools([42], 5, 4, 2, 1, ceil)
    pools([42], 6, 11, 3, 1, ceil)
    pools([42], 3, 4, 1, 3, ceil)
    pools([6, 7], [2, 2], [2, 2], [1, 1], 1, ceil)
    pools([6, 7], [3, 4], [2, 3], [1, 2], 1, ceil)
    pools([6, 7], [2, 2], [3, 2], [0, 1], [2, 3], ceil)


def onnx_pools(shape, window, stride, padding, dilation, ceil):
    """Each argument has an entry for each axis. Unlike PyTorch, ONNX pads the two sides apart and dilates a mean."""
    pads = [side for sides in zip(*padding) for side in sides]
    attributes = {"kernel_shape": window, "strides": stride, "pads": pads, "dilations": dilation, "ceil_mode": ceil}
    given = {"window": window, "stride": stride, "padding": padding, "dilation": dilation}
    options = {name: value if len(shape) > 1 else value[0] for name, value in given.items()}
    x, y = (onnx.helper.make_tensor_value_info(name, onnx.TensorProto.FLOAT, None) for name in "xy")
    for operator, kind in (("max", "MaxPool"), ("mean", "AveragePool")):
        graph = onnx.helper.make_graph([onnx.helper.make_node(kind, ["x"], ["y"], **attributes)], kind, [x], [y])
        model = onnx.helper.make_model(graph, opset_imports=[onnx.helper.make_opsetid("", 22)], ir_version=10)
        runtime = onnxruntime.InferenceSession(model.SerializeToString())
        [result] = runtime.run(None, {"x": numpy.array(DATA, numpy.float32).reshape(1, 1, *shape)})
        record("ONNX Runtime", operator, {"shape": shape, **options, "ceil": ceil}, result.flatten().tolist())


for ceil in (False, True):
    onnx_pools([42], [5], [4], [[3, 0]], [1], ceil)
    onnx_pools([42], [4], [3], [[0, 3]], [1], ceil)
    onnx_pools([42], [3], [4], [[2, 1]], [3], ceil)
    onnx_pools([6, 7], [2, 3], [2, 2], [[0, 1], [2, 1]], [2, 1], ceil)
    onnx_pools([6, 7], [3, 4], [2, 3], [[2, 0], [1, 3]], [1, 1], ceil)

series = pandas.Series([math.nan if i in GAPS else value for i, value in enumerate(DATA)])
for operator in ("sum", "mean", "std", "max"):
    for window, center, least in ((5, False, 5), (4, True, 1), (7, True, 3)):
        rolling = series.rolling(window, center=center, min_periods=least)
        options = {"window": window, "padding": "centered" if center else "causal", "minCount": least, "skipNaN": True}
        record("pandas", operator, options, getattr(rolling, operator)().tolist(), gaps=True)

versions = {"PyTorch": torch.__version__, "ONNX Runtime": onnxruntime.__version__, "pandas": pandas.__version__}
print(json.dumps({"versions": versions, "data": DATA, "gaps": sorted(GAPS), "cases": cases}))
