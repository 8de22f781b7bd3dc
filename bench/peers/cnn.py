"""Trains a small convolutional network on MNIST for one epoch, in PyTorch on all cores. Prints JSON.

The recipe is the one that tuomaso/train_mnist_fast describes, which is the quickest to 99% that we know of.

Usage: cnn.py MNIST_FOLDER SEED...
"""

import json
import sys
import time
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

BATCH, RATE, BETAS = 256, 0.01, (0.7, 0.9)
MEAN, DEVIATION = 0.1307, 0.3081


def read(folder: Path, part: str) -> tuple[Tensor, Tensor]:
    """Scales the images beforehand, off PyTorch's clock."""
    pixels = torch.from_numpy(np.fromfile(folder / f"{part}-images-idx3-ubyte", np.uint8, offset=16))
    labels = torch.from_numpy(np.fromfile(folder / f"{part}-labels-idx1-ubyte", np.uint8, offset=8))
    images = (pixels.view(-1, 1, 28, 28) / 255 - MEAN) / DEVIATION
    return images.contiguous(memory_format=torch.channels_last), labels.long()


def train(images: Tensor, labels: Tensor) -> nn.Module:
    # Pooling before the ReLU gives the same numbers for a quarter of its work.
    network = nn.Sequential(
        *(nn.Conv2d(1, 24, 5), nn.MaxPool2d(2), nn.ReLU()),
        *(nn.Conv2d(24, 32, 3), nn.MaxPool2d(2), nn.ReLU()),
        *(nn.Flatten(), nn.Linear(32 * 5 * 5, 256), nn.ReLU(), nn.Linear(256, 10)),
    ).to(memory_format=torch.channels_last)
    batches = torch.randperm(len(labels)).split(BATCH)
    adam = torch.optim.Adam(network.parameters(), lr=RATE, betas=BETAS, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(adam, RATE, total_steps=len(batches), cycle_momentum=False)
    for rows in batches:
        loss = F.cross_entropy(network(images[rows]), labels[rows])
        adam.zero_grad()
        loss.backward()
        adam.step()
        schedule.step()
    return network


torch.set_flush_denormal(True)
train_images, train_labels = read(Path(sys.argv[1]), "train")
test_images, test_labels = read(Path(sys.argv[1]), "t10k")
train(train_images[: 20 * BATCH], train_labels[: 20 * BATCH])  # Warms up.
runs = []
for seed in sys.argv[2:]:
    torch.manual_seed(int(seed))
    start = time.perf_counter()
    trained = train(train_images, train_labels)
    seconds = time.perf_counter() - start
    with torch.no_grad():
        error = (trained(test_images).argmax(1) != test_labels).float().mean().item()
    runs.append({"seconds": seconds, "error": error})
print(json.dumps(runs))
