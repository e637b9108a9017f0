"""Trains the network on what gather.py made, and writes it as src/photo/network.rs reads it."""

import argparse
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

# Kernel, stride, padding and outputs. The reader needs the outputs to be a multiple of 16.
LAYERS = [(5, 2, 2, 16), (3, 2, 1, 32), (3, 1, 1, 32), (3, 2, 1, 64), (4, 1, 0, 96), (1, 1, 0, 16)]
BATCH = 128
# The last cells of a batch are turned, to teach which way is up.
TURNED = 18
# The last drawn cells are not trained on, and show how well it went.
CHECKED = 81 * 100


def network() -> nn.Sequential:
    model, inputs = nn.Sequential(), 1
    for kernel, stride, padding, outputs in LAYERS:
        if inputs > 1:
            model.extend([nn.BatchNorm2d(inputs), nn.ReLU(inplace=True)])
        model.append(nn.Conv2d(inputs, outputs, kernel, stride, padding))
        inputs = outputs
    return model


def shaken(crops: Tensor) -> Tensor:
    """Each crop moved, stretched and strengthened a little."""
    spread = torch.tensor([[0.04, 0.025, 0.04], [0.025, 0.04, 0.04]])
    moves = torch.eye(2, 3) + spread * torch.randn(len(crops), 2, 3)
    grid = functional.affine_grid(moves, list(crops.shape), align_corners=False)
    moved = functional.grid_sample(crops, grid, padding_mode="border", align_corners=False)
    return moved * (1 + 0.1 * torch.randn(len(crops), 1, 1, 1))


def loss(scores: Tensor, labels: Tensor, turns: Tensor) -> Tensor:
    """The scores are of a blank and nine digits, four turns, handwriting and a cage."""
    digits, by_hand, caged = labels.T
    upright, filled = turns == 0, digits > 0
    yes_or_no = functional.binary_cross_entropy_with_logits
    # A turned digit is not read, but it must still be told from a blank.
    is_digit = scores[:, 1:10].logsumexp(1) - scores[:, 0]
    return (
        functional.cross_entropy(scores[upright, :10], digits[upright])
        + 0.1 * yes_or_no(is_digit[~upright], filled[~upright].float())
        + 0.3 * functional.cross_entropy(scores[filled, 10:14], turns[filled])
        + 0.6 * yes_or_no(scores[filled & upright, 14], by_hand[filled & upright].float())
        + 0.3 * yes_or_no(scores[:, 15], caged.float())
    )


def train(model: nn.Sequential, crops: Tensor, labels: Tensor, steps: int) -> None:
    optimiser = torch.optim.AdamW(model.parameters(), weight_decay=0.05, fused=True)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, 5e-3, steps, pct_start=0.1)
    turns = torch.cat([torch.zeros(BATCH - TURNED), torch.arange(TURNED) * 3 // TURNED + 1]).long()
    total = 0.0
    for step in range(1, steps + 1):
        chosen = torch.randint(len(crops), (BATCH,))
        batch = shaken(crops[chosen].float())
        for count in 1, 2, 3:
            batch[turns == count] = batch[turns == count].rot90(count, (2, 3))
        with torch.autocast("cpu", torch.bfloat16):
            scores = model(batch)
        error = loss(scores.float().flatten(1), labels[chosen], turns)
        optimiser.zero_grad()
        torch.autograd.backward(error)
        optimiser.step()
        schedule.step()
        total += error.item()
        if step % 1000 == 0:
            print(f"step {step}: loss {total / 1000:.4f}", flush=True)
            total = 0.0


def report(model: nn.Sequential, crops: Tensor, labels: Tensor) -> None:
    scores = model(crops.float()).flatten(1)
    digits, by_hand, _ = labels.T
    right = (scores[:, :10].argmax(1) == digits).float()
    kinds = {"blank": digits == 0, "printed": (digits > 0) & (by_hand == 0), "written": by_hand > 0}
    for name, kind in kinds.items():
        print(f"{name} cells: {right[kind].mean():.2%} right")
    print(f"pen told from print: {((scores[:, 14] > 0) == by_hand)[digits > 0].float().mean():.2%}")


def packed(model: nn.Sequential) -> bytes:
    """Each normalisation is folded into its layer, and each weight is rounded to a byte."""
    layers = [layer for layer in model if isinstance(layer, nn.Conv2d)]
    norms = [layer for layer in model if isinstance(layer, nn.BatchNorm2d)]
    folded = [*map(nn.utils.fuse_conv_bn_eval, layers, norms), layers[-1]]
    file = b""
    for shape, layer in zip(LAYERS, folded, strict=True):
        assert layer.bias is not None
        scales = layer.weight.abs().amax((1, 2, 3)) / 127
        weights = (layer.weight.permute(2, 3, 1, 0) / scales).round()
        file += bytes(shape) + torch.cat([scales, layer.bias]).numpy().astype("<f4").tobytes()
        file += weights.to(torch.int8).numpy().tobytes()
    return file


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cells", type=Path, help="what gather.py wrote")
    parser.add_argument("out", type=Path, help="the weights to write")
    parser.add_argument("--steps", type=int, default=22000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    torch.set_num_threads(1)
    torch.manual_seed(options.seed)
    cells = np.load(options.cells)
    crops, labels = torch.from_numpy(cells["crops"])[:, None], torch.from_numpy(cells["labels"])
    model = network()
    # Convolutions are faster with the channels of a pixel side by side.
    for weights in model.parameters():
        if weights.dim() == 4:
            weights.data = weights.data.to(memory_format=torch.channels_last)
    train(model, crops[:-CHECKED], labels[:-CHECKED], options.steps)
    model.eval()
    with torch.no_grad():
        report(model, crops[-CHECKED:], labels[-CHECKED:])
        options.out.write_bytes(packed(model))


if __name__ == "__main__":
    main()
