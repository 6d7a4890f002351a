"""One network of `_books/grader.py`, in PyTorch so that it can be trained."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from acrostic_tui._books.grader import PLACES, SPANS
from tools.grader.lessons import VERDICTS, Lessons

_HIDDEN, _BATCH, _DECAY = 48, 64, 0.15
_DROPOUT, _TOKEN_DROPOUT = 0.15, 0.15
_FAULT_WEIGHT = 2.0
_MEAN_SCALE, _MAXIMUM_SCALE = 2.0, 0.5  # to about the same spread
_SEEN_OFTEN = 500  # tokens. The rarer ones start at nothing, since they may hardly be trained
# Drawing afresh for every state would take longer than the rest of the training.
_KEPT = torch.from_numpy(np.random.default_rng(0).random(2**22) > _DROPOUT) / (1 - _DROPOUT)


class Course(NamedTuple):
    epochs: int
    rate: float


class Network(nn.Module):
    """A glance is told nothing of a token's ties, or of the quote as a whole."""

    def __init__(self, lessons: Lessons, width: int, seed: int, *, is_glance: bool = False) -> None:
        super().__init__()
        torch.manual_seed(seed)
        self.chance = np.random.default_rng(seed)
        traits = lessons.own_traits if is_glance else lessons.traits.shape[1]
        self.wholes = 0 if is_glance else len(lessons.names)
        self.by_token = nn.Parameter(0.1 * torch.randn(len(lessons.common) + 1, width))
        self.by_token.data[_SEEN_OFTEN:] = 0
        self.by_place = nn.Parameter(0.1 * torch.randn(PLACES, width))
        self.by_trait = nn.Linear(traits, width, bias=False)
        self.mixing = nn.ModuleList(nn.Linear(3 * width, width) for _ in SPANS)
        self.overall = nn.Linear(width, width, bias=False)
        self.hidden = nn.Linear(2 * width + self.wholes, _HIDDEN)
        self.hidden.weight.data[:, 2 * width :] = 0  # so that a trait never seen has no say
        # It learns how the more lenient labels differ, and is never asked for their like again.
        self.lenience = nn.Parameter(torch.zeros(_HIDDEN))
        self.verdicts = nn.Linear(_HIDDEN, VERDICTS)
        self.scales = torch.tensor([_MEAN_SCALE, _MAXIMUM_SCALE]).repeat_interleave(width)

    def forward(self, lessons: Lessons, which: np.ndarray) -> Tensor:
        sizes, starts = (torch.from_numpy(a[which, None]) for a in (lessons.sizes, lessons.starts))
        places = torch.arange(int(sizes.max()) + 1)
        is_token, rows = (places < sizes)[..., None].float(), starts + places.minimum(sizes - 1)
        traits = functional.embedding(rows, lessons.traits)[..., : self.by_trait.in_features]
        kept = functional.dropout(is_token, _TOKEN_DROPOUT, self.training)
        state = functional.embedding(lessons.numbers[rows], self.by_token)
        state = self._dropped(state + self.by_trait(traits.float()) * kept)
        state = (state + self.by_place[places.clamp(max=PLACES - 1)]) * is_token
        for span, layer in zip(SPANS, self.mixing, strict=True):
            wide = functional.pad(state, (0, 0, span, span))
            mixed = layer(torch.cat([wide[:, : len(places)], state, wide[:, 2 * span :]], 2))
            if span == SPANS[-1]:
                mixed = mixed + self.overall(_MAXIMUM_SCALE * state.max(1).values)[:, None]
            state = (state + mixed.relu()) * is_token
        pooled = torch.cat([state.sum(1) / sizes, state.max(1).values], 1) * self.scales
        told = torch.cat([self._dropped(pooled), lessons.wholes[which, : self.wholes]], 1)
        is_lenient = torch.from_numpy(~lessons.is_close[which, None] & self.training)
        hidden = (self.hidden(told) + is_lenient * self.lenience).relu()
        return self.verdicts(hidden) + lessons.by_rules[which]

    def learn(
        self, lessons: Lessons, which: np.ndarray, course: Course, wanted: Tensor | None = None
    ) -> "Network":
        """From those lessons' labels, or else the verdicts `wanted` for all the lessons."""
        wanted, count = lessons.wanted if wanted is None else wanted, -(-len(which) // _BATCH)
        optimiser = torch.optim.AdamW(self.train().parameters(), weight_decay=_DECAY, fused=True)
        schedule = torch.optim.lr_scheduler.OneCycleLR(
            optimiser, course.rate, course.epochs * count, pct_start=0.1
        )
        for _ in range(course.epochs):
            # Quotes of about one size go together, so that little is padding.
            order = np.argsort(lessons.sizes[which] + 2 * self.chance.random(len(which)))
            batches = np.array_split(which[order], count)
            for some in map(batches.__getitem__, self.chance.permutation(count)):
                _loss(self(lessons, some), wanted[some], lessons.is_known[some]).backward()
                optimiser.step()
                optimiser.zero_grad()
                schedule.step()
        return self.eval()

    @torch.no_grad()
    def judge(self, lessons: Lessons, which: np.ndarray) -> Tensor:
        """In the form of `Lessons.wanted`."""
        batches = np.array_split(which, -(-len(which) // _BATCH))
        verdicts = torch.cat([self(lessons, some) for some in batches])
        return torch.cat([verdicts[:, :1], verdicts[:, 1:].sigmoid()], 1)

    def arrays(self, lessons: Lessons) -> dict[str, np.ndarray]:
        """As `Networks` has them, for traits that are not scaled."""
        width, count = self.by_token.shape[1], self.wholes
        hidden = self.hidden.weight * torch.cat([self.scales, 1 / lessons.spreads[:count]])
        weights = {
            "by_token": self.by_token,
            "by_place": self.by_place,
            "by_trait": self.by_trait.weight.T,
            "mixing": torch.stack([layer.weight.T.reshape(3, width, -1) for layer in self.mixing]),
            "mixing_bias": torch.stack([layer.bias for layer in self.mixing]),
            "overall": _MAXIMUM_SCALE * self.overall.weight.T,
            "hidden": hidden.T,
            "hidden_bias": self.hidden.bias - hidden[:, 2 * width :] @ lessons.means[:count],
            "grade": self.verdicts.weight[0],
            "grade_bias": self.verdicts.bias[0],
        }
        return {name: tensor.detach().numpy() for name, tensor in weights.items()}

    def _dropped(self, states: Tensor) -> Tensor:
        if not self.training:
            return states
        start = self.chance.integers(len(_KEPT) - states.numel())
        return states * _KEPT[start : start + states.numel()].view(states.shape)


def _loss(verdicts: Tensor, wanted: Tensor, is_known: Tensor) -> Tensor:
    faults = functional.binary_cross_entropy_with_logits(verdicts[:, 1:], wanted[:, 1:], is_known)
    return functional.mse_loss(verdicts[:, 0], wanted[:, 0]) + _FAULT_WEIGHT * faults
