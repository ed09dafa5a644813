"""PyTorch, CuPy or NumPy as a peer: `arrays.py NAME`. src/peers/protocol.ts describes the messages."""

import json
import math
import sys
import time
from types import SimpleNamespace

MAX_BATCH = 4096
DTYPES = {"f32": "float32", "f64": "float64"}


class PyTorch:
    def __init__(self):
        import torch

        self.torch = torch
        self.description = f"PyTorch {torch.__version__} on {torch.cuda.get_device_name()}"
        self.wait = torch.cuda.synchronize
        self.tile = torch.tile
        self.where = torch.where
        self.arange = lambda length: torch.arange(length, device="cuda")
        self.cast = lambda x, dtype: x.to(getattr(torch, dtype))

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
            "topK": lambda x: x.view(r.rows, r.columns).topk(r.k).values,
            "pool2d max": lambda x: nn.max_pool2d(x.view(1, 1, r.rows, r.columns), r.window, r.stride),
        }
        # Its time grows with the window: one of 2^20 items would take minutes.
        if r.window <= 4096:
            calls["pool max"] = lambda x: nn.max_pool1d(x.view(1, 1, -1), r.window, r.stride)
            calls["pool mean"] = lambda x: nn.avg_pool1d(x.view(1, 1, -1), r.window, r.stride)
        if r.work == "groups sum":
            groups = self.cast(levels(self, r), "int32")
            calls[r.work] = lambda x: x.new_zeros(r.levels).index_add_(0, groups, x)
        elif r.work == "gather":
            indices = self.cast(levels(self, r), "int32")
            calls[r.work] = lambda x: x.index_select(0, indices)
        elif r.work == "searchSorted":
            needles = keys(self, SimpleNamespace(**{**vars(r), "levels": r.length + 1}))
            calls[r.work] = lambda x: torch.searchsorted(x, needles, out_int32=True)
        return calls


class DeterministicPyTorch(PyTorch):
    def __init__(self):
        super().__init__()
        self.torch.use_deterministic_algorithms(True)
        self.description += ", with deterministic algorithms"


class CuPy:
    def __init__(self):
        import cupy
        from cupyx.scipy import ndimage

        self.ndimage = ndimage
        self.description = f"CuPy {cupy.__version__}"
        self.wait = cupy.cuda.runtime.deviceSynchronize
        self.tile = cupy.tile
        self.upload = cupy.asarray
        self.where, self.arange, self.median = cupy.where, cupy.arange, cupy.median
        self.cast = lambda x, dtype: x.astype(dtype)
        self.wait()

    def spellings(self, r):
        calls = {
            "reduce sum": lambda x: x.sum(),
            "sum-to-host": lambda x: x.sum().item(),
            "scan sum": lambda x: x.cumsum(),
            "compact": lambda x: x[x > r.threshold],
            "reduce median": self.median,
            "reduce-axis sum": lambda x: x.reshape(r.rows, r.columns).sum(r.axis),
        }
        # Its filters are centred, and their time grows with the window.
        if r.window <= 64 and r.stride == 1:
            calls["pool max"] = lambda x: self.ndimage.maximum_filter1d(x, r.window)[r.window // 2 :]
            calls["pool mean"] = lambda x: self.ndimage.uniform_filter1d(x, r.window)[r.window // 2 :]
        if r.window <= 1001:
            calls["pool median"] = lambda x: self.ndimage.median_filter(x, r.window)[r.window // 2 :]
        return calls


class NumPy:
    def __init__(self):
        self.description = f"NumPy {numpy.__version__}"
        self.wait = lambda: None
        self.tile, self.where, self.arange, self.upload = numpy.tile, numpy.where, numpy.arange, numpy.asarray
        self.cast = lambda x, dtype: x.astype(dtype)

    def spellings(self, r):
        calls = {
            "sort": numpy.sort,
            "reduce median": numpy.median,
            "histogram": lambda x: numpy.histogram(x, r.bins, (0, 1))[0],
        }
        if r.work == "groups sum":
            groups = levels(self, r)
            calls[r.work] = lambda x: numpy.bincount(groups, x, r.levels)
        return calls


def ranks(library, r):
    """This and the next two repeat src/work/columns/keys.ts, in 64-bit integers."""
    index = library.arange(r.length)
    bits = r.length.bit_length() - 1
    mask = 2**bits - 1
    for start in () if r.sorted else (0, r.length - 2**bits):
        x = index - start
        inside = (x >= 0) & (x <= mask)
        for factor in (0x9E3779B1, 0x85EBCA6B):
            x = (x + 1) * factor & mask
            x ^= x >> (bits + 1) // 2
        index = library.where(inside, x + start, index)
    return index


def levels(library, r):
    rank = ranks(library, r)
    if r.keys == "zipf":
        span = math.ceil(r.length / ((r.levels + 1).bit_length() - 1))
        doubling = 2 ** (rank // span)
        return doubling - 1 + rank % span // ((span - 1) // doubling + 1)
    rising = math.ceil(r.length / 100) if r.keys == "lopsided" else r.length
    return (rank - (r.length - rising)).clip(0, None) // math.ceil(rising / r.levels)


def keys(library, r):
    level, stride = levels(library, r), 0xFFFFFFFF // r.levels
    jitter = level * 0x9E3779B1 & 0xFFFFFFFF
    word = level * stride + (jitter >> 8) % stride
    if r.dtype == "f32":
        return library.cast(word >> 8, "float32") * 2.0**-24
    return library.cast(word * 2**21 + (jitter >> 11), "float64") * 2.0**-53


def input_of(library, r):
    if r.work == "groups sum":
        return library.cast(ranks(library, r) % 1021, DTYPES[r.dtype]) / 1024
    if not r.block:
        return keys(library, r)
    block = numpy.fromfile(r.block, DTYPES[r.dtype])
    x = library.tile(library.upload(block), (math.ceil(r.length / len(block)),))[: r.length]
    if r.peakAt >= 0:
        x[r.peakAt] = r.peak
    return x


def sample_times(r, run, wait):
    """The loop of src/base/timing.ts."""
    samples, batch = [], 1
    deadline = time.perf_counter() + r.budgetMs / 1000
    while len(samples) < r.samples and (not samples or time.perf_counter() < deadline):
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
    call = library.spellings(r).get(r.work) if r.dtype in DTYPES else None
    if call is None:
        return {}
    x = input_of(library, r)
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
    global numpy
    libraries = {"pytorch": PyTorch, "pytorch-deterministic": DeterministicPyTorch, "cupy": CuPy, "numpy": NumPy}
    try:
        import numpy

        library = libraries[sys.argv[1]]()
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
