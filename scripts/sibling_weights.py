"""Sharpen the profiles of sibling languages against each other.

A profile alone overrates any word that its own text happened to hold. A logistic regression over the same n-grams,
fitted to all the siblings' words at once, learns which of them really differ; its weights are added to the costs.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import optimize, sparse, special

from bias_agent.text.langid_profile import EDGE, UNITS_PER_NAT, Profile, windows

DAMPING = 0.75  # The power to which a word's frequency is raised.
PENALTY = 1.0
STEPS = 60
SHARE = 1.5  # How much the regression counts beside the profile.
SMALLEST = 2  # Smaller weights, in eighths of a nat, are not worth their place in the file.


def sharpened(profiles: Mapping[str, Profile], words: Mapping[str, Mapping[str, float]]) -> dict[str, Profile]:
    vocabulary = sorted(set().union(*(words[code] for code in profiles)))
    columns: dict[str, int] = {}
    cells = [
        (row, columns.setdefault(f"{EDGE}{word}{EDGE}"[start : window.stop], len(columns)))
        for row, word in enumerate(vocabulary)
        for window in windows(len(word))
        for start in range(window.start, window.stop)
    ]
    features = sparse.csr_matrix((np.ones(len(cells)), np.transpose(cells)))
    counts = np.array([[words[code].get(word, 0) for code in profiles] for word in vocabulary]) ** DAMPING
    units = np.rint(-SHARE * UNITS_PER_NAT * _fit(features, counts)).astype(int)
    return {
        code: _plus(
            profile, {gram: int(unit) for gram, unit in zip(columns, own, strict=True) if abs(unit) >= SMALLEST}
        )
        for (code, profile), own in zip(profiles.items(), units.T, strict=True)
    }


def _fit(features: Any, counts: Any) -> Any:
    """The size of each language's text is a fixed offset, so that the weights do not learn it."""
    sizes, totals = np.log(counts.sum(axis=0)), counts.sum(axis=1, keepdims=True)

    def loss(flat: Any) -> tuple[float, Any]:
        weights = flat.reshape(-1, len(sizes))
        logs = special.log_softmax(features @ weights + sizes, axis=1)
        slope = features.T @ (totals * np.exp(logs) - counts) + PENALTY * weights
        return PENALTY / 2 * flat @ flat - (counts * logs).sum(), slope.ravel()

    start = np.zeros(features.shape[1] * len(sizes))
    found = optimize.minimize(loss, start, jac=True, method="L-BFGS-B", options={"maxiter": STEPS, "maxcor": 4})
    return found.x.reshape(-1, len(sizes))


def _plus(profile: Profile, extra: Mapping[str, int]) -> Profile:
    costs = Counter({gram: cost for cost, grams in profile.costs.items() for gram in grams.split()})
    costs.update(extra)
    by_cost: defaultdict[int, list[str]] = defaultdict(list)
    for gram, cost in sorted(costs.items()):
        by_cost[cost].append(gram)
    return replace(profile, costs={cost: " ".join(grams) for cost, grams in sorted(by_cost.items()) if cost})
