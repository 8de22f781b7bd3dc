"""Times the paper's recipe in PyTorch on the CPU, in each fast form and thread count. Prints JSON.

Usage: pytorch.py MNIST_FOLDER ROUNDS SECONDS_A_ROUND OUTPUTS
"""

import json
import sys
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional as F

PIXELS, CLASSES, BATCH, THRESHOLD, RATE = 784, 10, 10, 10.0, 0.0003
MEAN, DEVIATION = 0.1307, 0.3081

LABEL_INPUTS = (torch.eye(CLASSES) - MEAN) / DEVIATION
SIGNS = torch.tensor([[-1.0], [1.0]])

# Takes a batch's images and its labels, true above wrong [2, BATCH]; gives the layer's sums [2, BATCH, outputs].
Sums = Callable[[Tensor, Tensor], Tensor]


def stacked(outputs: int) -> tuple[list[Tensor], Sums]:
    """The good and the bad samples as the rows of one product."""
    layer = torch.nn.Linear(PIXELS + CLASSES, outputs)
    return list(layer.parameters()), lambda x, y: layer(torch.cat([x.expand(2, -1, -1), LABEL_INPUTS[y]], 2))


def shared(outputs: int) -> tuple[list[Tensor], Sums]:
    """The pixels' product once for both, as Goodness does it."""
    layer = torch.nn.Linear(PIXELS, outputs)
    columns = torch.empty(CLASSES, outputs).uniform_(-(PIXELS**-0.5), PIXELS**-0.5).requires_grad_()
    return [*layer.parameters(), columns], lambda x, y: layer(x) + LABEL_INPUTS[y] @ columns


def images_per_second(parameters: list[Tensor], sums: Sums, batches: list[tuple[Tensor, Tensor]]) -> list[float]:
    adam = torch.optim.Adam(parameters, lr=RATE, fused=True)
    losses: list[float] = []
    rates = []
    for _ in range(rounds + 1):
        start, before = time.perf_counter(), len(losses)
        while time.perf_counter() - start < seconds:
            goodness = sums(*batches[len(losses) % len(batches)]).relu().square().mean(2)
            loss = F.softplus(SIGNS * (goodness - THRESHOLD)).sum()
            adam.zero_grad()
            loss.backward()
            adam.step()
            losses.append(loss.item())
        rates.append((len(losses) - before) * BATCH / (time.perf_counter() - start))
    assert losses[-1] < losses[0], "PyTorch did not learn"
    return rates[1:]  # The first round warms up.


def read_batches(folder: Path) -> list[tuple[Tensor, Tensor]]:
    """Scales the images and draws the wrong labels beforehand, off PyTorch's clock."""
    pixels = torch.from_numpy(np.fromfile(folder / "train-images-idx3-ubyte", np.uint8, offset=16))
    labels = torch.from_numpy(np.fromfile(folder / "train-labels-idx1-ubyte", np.uint8, offset=8)).long()
    images = (pixels.view(-1, PIXELS) / 255 - MEAN) / DEVIATION
    pairs = torch.stack([labels, (labels + torch.randint_like(labels, 1, CLASSES)) % CLASSES])
    return list(zip(images.split(BATCH), pairs.split(BATCH, 1)))


torch.manual_seed(1)
torch.set_flush_denormal(True)
rounds, seconds = int(sys.argv[2]), float(sys.argv[3])
data = read_batches(Path(sys.argv[1]))
trials = []
for threads in sorted({1, 2, torch.get_num_threads()}):
    torch.set_num_threads(threads)
    for form in (stacked, shared):
        name = f"PyTorch {torch.__version__.split('+')[0]}, {form.__name__} product, threads: {threads}"
        trials.append({"name": name, "samples": images_per_second(*form(int(sys.argv[4])), data)})
print(json.dumps(trials))
