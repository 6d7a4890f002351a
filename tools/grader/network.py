"""One network of `_books/grader.py`, in PyTorch so that it can be trained."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional
from torch.nn.utils.rnn import pad_sequence

from acrostic_tui._books.grader import MIDDLING, PLACES, SPANS
from tools.grader.examples import Example

_WIDTH, _HIDDEN = 64, 48
_EPOCHS, _BATCH, _RATE, _DECAY = 12, 64, 3e-3, 0.25
_DROPOUT, _TOKEN_DROPOUT = 0.2, 0.15
# It also learns to say whether a quote is fit, and why not, which sharpens its grades.
_FAULTS, _FAULT_WEIGHT = "cdb", 2.0
_MEAN_SCALE, _MAXIMUM_SCALE = 2.0, 0.5  # to about the same spread


class Network(nn.Module):
    def __init__(self, tokens: int, traits: int) -> None:
        super().__init__()
        self.by_token = nn.Parameter(0.1 * torch.randn(tokens + 1, _WIDTH))
        self.by_place = nn.Parameter(0.1 * torch.randn(PLACES, _WIDTH))
        self.by_trait = nn.Linear(traits, _WIDTH, bias=False)
        self.mixing = nn.ModuleList(
            nn.Conv1d(_WIDTH, _WIDTH, 3, padding=span, dilation=span) for span in SPANS
        )
        self.hidden = nn.Linear(2 * _WIDTH, _HIDDEN)
        self.verdicts = nn.Linear(_HIDDEN, 2 + len(_FAULTS))
        self.scales = torch.tensor([_MEAN_SCALE, _MAXIMUM_SCALE]).repeat_interleave(_WIDTH)

    def forward(self, numbers: Tensor, traits: Tensor, sizes: Tensor) -> Tensor:
        places = torch.arange(numbers.shape[1])
        is_token = (places < sizes[:, None])[..., None]
        kept = functional.dropout(torch.ones(is_token.shape), _TOKEN_DROPOUT, self.training)
        state = functional.embedding(numbers, self.by_token) + self.by_trait(traits) * kept
        state = functional.dropout(state, _DROPOUT, self.training)
        state = state + self.by_place[places.clamp(max=PLACES - 1)]
        for layer in self.mixing:
            state = state + layer((state * is_token).mT).mT.relu()
        means = (state * is_token).sum(1) / sizes[:, None]
        pooled = torch.cat([means, state.masked_fill(~is_token, -torch.inf).amax(1)], 1)
        pooled = functional.dropout(pooled * self.scales, _DROPOUT, self.training)
        return self.verdicts(self.hidden(pooled).relu())

    def arrays(self) -> dict[str, np.ndarray]:
        """As `Networks` has them."""
        weights = {
            "by_token": self.by_token,
            "by_place": self.by_place,
            "by_trait": self.by_trait.weight.T,
            "mixing": torch.stack([layer.weight.permute(2, 1, 0) for layer in self.mixing]),
            "mixing_bias": torch.stack([layer.bias for layer in self.mixing]),
            "hidden": (self.hidden.weight * self.scales).T,
            "hidden_bias": self.hidden.bias,
            "grade": self.verdicts.weight[0],
            "grade_bias": self.verdicts.bias[0],
        }
        return {name: tensor.detach().numpy() for name, tensor in weights.items()}


def trained(examples: Sequence[Example], common: Sequence[str], seed: int) -> Network:
    torch.manual_seed(seed)
    chance, network = np.random.default_rng(seed), Network(len(common), examples[0].traits.shape[1])
    sizes = np.array([len(example.tokens) for example in examples])
    count, numbers = -(-len(examples) // _BATCH), _numbered(common)
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=_DECAY)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, _RATE, _EPOCHS * count, pct_start=0.1)
    for _ in range(_EPOCHS):
        # Quotes of about one size go together, so that little is padding.
        batches = np.array_split(np.argsort(sizes + 2 * chance.random(len(sizes))), count)
        for batch in chance.permutation(count):
            some = [examples[place] for place in batches[batch]]
            _loss(network(*_inputs(some, numbers)), some).backward()
            optimiser.step()
            optimiser.zero_grad()
            schedule.step()
    return network.eval()


def grades(network: Network, examples: Sequence[Example], common: Sequence[str]) -> np.ndarray:
    return network(*_inputs(examples, _numbered(common)))[:, 0].detach().numpy()


def _numbered(common: Sequence[str]) -> dict[str, int]:
    return {token: number for number, token in enumerate(common)}


def _inputs(examples: Sequence[Example], numbers: dict[str, int]) -> tuple[Tensor, Tensor, Tensor]:
    tokens = [torch.tensor([numbers.get(t, len(numbers)) for t in e.tokens]) for e in examples]
    traits = pad_sequence([torch.from_numpy(e.traits) for e in examples], batch_first=True)
    return pad_sequence(tokens, batch_first=True), traits.float(), torch.tensor([*map(len, tokens)])


def _loss(verdicts: Tensor, examples: Sequence[Example]) -> Tensor:
    wanted = torch.tensor(
        [
            [grade - MIDDLING, grade > MIDDLING, *(fault == each for each in _FAULTS)]
            for grade, fault, _ in (example.label for example in examples)
        ]
    ).float()
    faults = functional.binary_cross_entropy_with_logits(verdicts[:, 1:], wanted[:, 1:])
    return functional.mse_loss(verdicts[:, 0], wanted[:, 0]) + _FAULT_WEIGHT * faults
