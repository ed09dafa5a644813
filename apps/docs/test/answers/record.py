"""Records what a library gives for its lines of the page "Coming from other libraries".

Run here, with NumPy, pandas, polars or PyTorch: python record.py NumPy > NumPy.json
"""

import json
import math
import pathlib
import re
import sys

import numpy as np

HERE = pathlib.Path(__file__).resolve().parent
PAGE = (HERE / "../../pages/guide/coming-from.md").read_text()
DATA = json.loads((HERE / "inputs.json").read_text())
library = sys.argv[1]

names = {name: np.array(DATA[name]) for name in ("x", "y", "k", "groups", "t", "offsets")}
names.update(np=np, math=math, m=names["x"].reshape(DATA["shape"]))
version = np.__version__
if library == "pandas":
    import pandas as pd

    version = pd.__version__
    names.update(pd=pd, s=pd.Series(DATA["gaps"], dtype=float))
elif library == "polars":
    import polars as pl

    version = pl.__version__
    s = pl.Series(DATA["gaps"], dtype=pl.Float64)
    names.update(s=s, col=pl.col, df=pl.DataFrame({"x": s, "k": DATA["k"], "t": DATA["t"]}))
elif library == "PyTorch":
    import torch

    version = torch.__version__
    names = {name: torch.tensor(names[name]) for name in ("x", "m", "groups")}
    names.update(torch=torch, F=torch.nn.functional)


def answer(line):
    values = np.asarray(eval(line, names), dtype=float).ravel().tolist()
    return [None if math.isnan(value) else value for value in values]


section = PAGE.split(f"## {library}\n")[1].split("\n## ")[0]
answers = {line: answer(line) for line in re.findall(r"^\| `(.+?)` +\|", section, re.M)}
print(json.dumps({"version": version, "answers": answers}))
