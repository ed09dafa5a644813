"""PyTorch or CuPy as a peer: `arrays.py pytorch` or `arrays.py cupy`. src/peers/protocol.ts describes the messages."""

import json
import math
import sys
import time
from types import SimpleNamespace

MAX_BATCH = 4096


class PyTorch:
    def __init__(self):
        import torch

        self.torch = torch
        self.description = f"PyTorch {torch.__version__} on {torch.cuda.get_device_name()}"
        self.wait = torch.cuda.synchronize
        self.tile = torch.tile

    def upload(self, host):
        return self.torch.from_numpy(host).cuda()

    def spellings(self, r):
        torch, nn = self.torch, self.torch.nn.functional
        calls = {
            "reduce sum": lambda x: x.sum(),
            "sum-to-host": lambda x: x.sum().item(),
            "reduce max": lambda x: x.amax(),
            "reduce extent": lambda x: torch.aminmax(x).max,
            "reduce argmax": lambda x: x.argmax(),
            "reduce variance": lambda x: x.var(),
            "reduce logSumExp": lambda x: x.logsumexp(0),
            "vote.count": lambda x: torch.count_nonzero(x > r.threshold),
            "scan sum": lambda x: x.cumsum(0),
            "scan max": lambda x: x.cummax(0).values,
            "compact": lambda x: x[x > r.threshold],
            "reduce-axis sum": lambda x: x.view(r.rows, r.columns).sum(r.axis),
            "scan-axis sum": lambda x: x.view(r.rows, r.columns).cumsum(r.axis),
            "pool2d max": lambda x: nn.max_pool2d(x.view(1, 1, r.rows, r.columns), r.window, r.stride),
        }
        # Its time grows with the window: one of 2^20 items would take minutes.
        if r.window <= 4096:
            calls["pool max"] = lambda x: nn.max_pool1d(x.view(1, 1, -1), r.window, r.stride)
            calls["pool mean"] = lambda x: nn.avg_pool1d(x.view(1, 1, -1), r.window, r.stride)
        return calls


class CuPy:
    def __init__(self):
        import cupy
        from cupyx.scipy import ndimage

        self.ndimage = ndimage
        self.description = f"CuPy {cupy.__version__}"
        self.wait = cupy.cuda.runtime.deviceSynchronize
        self.tile = cupy.tile
        self.upload = cupy.asarray
        self.wait()

    def spellings(self, r):
        calls = {
            "reduce sum": lambda x: x.sum(),
            "sum-to-host": lambda x: x.sum().item(),
            "scan sum": lambda x: x.cumsum(),
            "compact": lambda x: x[x > r.threshold],
            "reduce-axis sum": lambda x: x.reshape(r.rows, r.columns).sum(r.axis),
        }
        # Its filters are centred, and their time grows with the window.
        if r.window <= 64 and r.stride == 1:
            calls["pool max"] = lambda x: self.ndimage.maximum_filter1d(x, r.window)[r.window // 2 :]
            calls["pool mean"] = lambda x: self.ndimage.uniform_filter1d(x, r.window)[r.window // 2 :]
        return calls


def sample_times(r, run, wait):
    """The loop of src/run/timing.ts."""
    samples, batch = [], 1
    deadline = time.perf_counter() + r.budgetMs / 1000
    while len(samples) < r.samples and (len(samples) < 2 or time.perf_counter() < deadline):
        start = time.perf_counter()
        for _ in range(batch):
            run()
        wait()
        elapsed = (time.perf_counter() - start) * 1000
        if elapsed >= r.batchMs / 2 or batch == MAX_BATCH:
            samples.append(elapsed / batch)
        else:
            batch = min(MAX_BATCH, math.ceil(batch * r.batchMs / max(elapsed, 0.001)))
    return samples


def answer(library, r):
    import numpy

    call = library.spellings(r).get(r.work)
    if call is None:
        return {}
    block = numpy.fromfile(r.block, {"f32": numpy.float32, "f64": numpy.float64}[r.dtype])
    x = library.tile(library.upload(block), (math.ceil(r.length / len(block)),))[: r.length]
    if r.peakAt >= 0:
        x[r.peakAt] = r.peak
    result = call(x)
    items = [result] if isinstance(result, float) else result.reshape(-1)
    values = [float(items[index]) for index in r.probes]
    return {
        "values": [value if math.isfinite(value) else None for value in values],
        "times": sample_times(r, lambda: call(x), library.wait),
    }


def say(message):
    print(json.dumps(message), flush=True)


def main():
    try:
        library = {"pytorch": PyTorch, "cupy": CuPy}[sys.argv[1]]()
    except ImportError as error:
        return say({"problem": f"{error}. Install it for the python3 that is on the PATH."})
    except Exception as error:
        return say({"problem": str(error)[:300]})
    say({"description": library.description})
    for line in sys.stdin:
        try:
            say(answer(library, SimpleNamespace(**json.loads(line))))
        except Exception as error:
            say({"problem": f"{type(error).__name__}: {error}"[:300]})


main()
