"""Teachable Machine's method: a small head on the features of a frozen, pretrained MobileNetV2.

Usage: mobilenet.py TASK.json, which holds drawings and the rows that each split learns. Prints each set-up's scores.
"""

import json
import sys

import numpy as np
import timm
import torch
from PIL import Image, ImageDraw

SIDE = 224
MARGIN = 22
PEN = 8


def picture(strokes):
    """Black ink on white, fitted and centred, as a careful user would show it to the camera."""
    points = np.concatenate([np.array(stroke, float) for stroke in strokes if stroke])
    low, high = points.min(0), points.max(0)
    scale = (SIDE - 2 * MARGIN) / max((high - low).max(), 1e-9)
    image = Image.new("L", (SIDE, SIDE), 255)
    pen = ImageDraw.Draw(image)
    for stroke in filter(None, strokes):
        line = [tuple(point) for point in (np.array(stroke, float) - (low + high) / 2) * scale + SIDE / 2]
        pen.line(line, fill=0, width=PEN)
        for point in line:
            pen.circle(point, PEN / 2, fill=0)
    return torch.from_numpy(np.array(image)).expand(3, -1, -1) / 255


def features_of(drawings):
    network = timm.create_model("mobilenetv2_100.ra_in1k", pretrained=True, num_classes=0).eval()
    network = network.to(memory_format=torch.channels_last)
    mean, deviation = (torch.tensor(network.pretrained_cfg[key]).view(3, 1, 1) for key in ("mean", "std"))
    batches = (drawings[first : first + 16] for first in range(0, len(drawings), 16))
    with torch.no_grad():
        images = (torch.stack([picture(drawing["strokes"]) for drawing in batch]) for batch in batches)
        return torch.cat([network((batch - mean) / deviation) for batch in images])


def percent_right(head, x, labels, rows):
    optimiser = torch.optim.Adam(head.parameters(), lr=0.001)
    for _ in range(300):
        optimiser.zero_grad()
        torch.nn.functional.cross_entropy(head(x[rows]), labels[rows]).backward()
        optimiser.step()
    test = [row for row in range(len(x)) if row not in rows]
    return 100 * (head(x[test]).argmax(1) == labels[test]).float().mean().item()


with open(sys.argv[1], encoding="utf-8") as file:
    task = json.load(file)
names = sorted({drawing["label"] for drawing in task["drawings"]})
labels = torch.tensor([names.index(drawing["label"]) for drawing in task["drawings"]])
x = features_of(task["drawings"])
width, linear = x.shape[1], torch.nn.Linear
heads = {
    "MobileNetV2, 100 hidden neurons": lambda: torch.nn.Sequential(linear(width, 100), torch.nn.ReLU(), linear(100, len(names))),
    "MobileNetV2, one layer": lambda: linear(width, len(names)),
}
torch.manual_seed(1)
scores = {name: [percent_right(head(), x - x[rows].mean(0), labels, rows) for rows in task["splits"]] for name, head in heads.items()}
print(json.dumps(scores))
