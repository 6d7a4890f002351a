"""Fits a rule to labelled rows of traits, by Adam."""

import numpy as np

from acrostic_tui._subject.rules import Rule
from acrostic_tui._subject.vectors import Floats

Examples = list[tuple[Floats, np.ndarray]]  # for each passage, rows of traits and their labels

_NETWORKS, _WIDTH = 4, 16  # They are averaged, which makes them one wider network.
_STEPS, _BATCH, _RATE, _DECAY = 4000, 256, 0.01, 0.1


def fitted(examples: Examples) -> Rule:
    traits, labels = (
        np.concatenate(part).astype(np.float32) for part in zip(*examples, strict=True)
    )
    means, spreads = traits.mean(axis=0), traits.std(axis=0).clip(min=0.02)
    networks = [_trained((traits - means) / spreads, labels, seed) for seed in range(_NETWORKS)]
    hidden, hidden_bias, out, out_bias = (np.hstack(each) for each in zip(*networks, strict=True))
    hidden /= spreads[:, None]
    return Rule(hidden, hidden_bias - means @ hidden, out / _NETWORKS, out_bias.mean(keepdims=True))


def _trained(traits: Floats, labels: Floats, seed: int) -> Rule:
    chance, count = np.random.default_rng(seed), traits.shape[1]
    starts = chance.normal(0, count**-0.5, (count, _WIDTH)), np.zeros(_WIDTH), np.zeros(_WIDTH)
    rule = Rule(*(np.float32(a) for a in (*starts, np.log([labels.mean()]))))
    moments = [np.zeros((2, *weights.shape), np.float32) for weights in rule]
    for step, some in enumerate(chance.integers(len(labels), size=(_STEPS, _BATCH))):
        batch, rate = traits[some], _RATE * min((step + 1) / 200, 1 - step / _STEPS)
        states = np.maximum(batch @ rule.hidden + rule.hidden_bias, 0)
        errors = (rule.chances(batch) - labels[some]) / _BATCH
        blame = np.outer(errors, rule.out) * (states > 0)
        slopes = batch.T @ blame, blame.sum(axis=0), errors @ states, errors.sum(keepdims=True)
        for weights, slope, (mean, square) in zip(rule, slopes, moments, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            weights -= rate * (
                mean / (np.sqrt(square) + 1e-8) + _DECAY * weights * (weights.ndim - 1)
            )
    return rule
