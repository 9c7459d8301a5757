"""From `BiasDetector`'s arguments and the environment to one provider."""

import os
from collections.abc import Callable, Mapping
from typing import Any

from bias_agent.errors import InputError
from bias_agent.scoring.providers.base import BiasProvider, FunctionProvider, MissingProvider
from bias_agent.scoring.providers.detoxify import DetoxifyProvider
from bias_agent.scoring.providers.heuristic import HeuristicProvider
from bias_agent.scoring.providers.perspective import PerspectiveProvider

PROVIDERS = ("heuristic", "perspective", "detoxify", "custom")
ScoreFunction = Callable[[str], Mapping[str, float]]


class _Unstated(str):
    """A default that can be told from the same word given on purpose."""


DEFAULT_PROVIDER: str = _Unstated("heuristic")


def choose_provider(
    provider: str | BiasProvider | ScoreFunction | None,
    perspective_client: Any,
    detoxify_model: Any,
    custom_fn: ScoreFunction | None,
    heuristic: HeuristicProvider,
) -> BiasProvider:
    """The provider that was named; or else the one whose client was given; or else the environment's."""
    if isinstance(provider, BiasProvider):
        return provider
    if callable(provider):
        return FunctionProvider(provider)
    clients = {"perspective": perspective_client, "detoxify": detoxify_model, "custom": custom_fn}
    if provider is None or provider is DEFAULT_PROVIDER:
        provider = next((name for name, client in clients.items() if client is not None), None)
    if provider is None:
        name = _checked(os.environ.get("KALDRA_BIAS_PROVIDER", "").strip() or "heuristic", " in KALDRA_BIAS_PROVIDER")
        if name == "detoxify":
            return DetoxifyProvider()
    else:
        name = _checked(provider)
    return heuristic if name == "heuristic" else _build(name, clients[name])


def _checked(name: object, origin: str = "") -> str:
    if isinstance(name, str) and name.strip().lower() in PROVIDERS:
        return name.strip().lower()
    raise InputError(f"unknown provider {name!r}{origin}; choose from {', '.join(PROVIDERS)}")


def _build(name: str, client: Any) -> BiasProvider:
    if isinstance(client, BiasProvider):
        return client
    if name == "perspective":
        if client is None and not os.environ.get("PERSPECTIVE_API_KEY", "").strip():
            return MissingProvider(name, "PERSPECTIVE_API_KEY, or a perspective_client")
        return PerspectiveProvider(client=client)
    if client is None:
        needs = "a custom_fn" if name == "custom" else "a detoxify_model; or pass provider=DetoxifyProvider()"
        return MissingProvider(name, needs)
    return FunctionProvider(client) if name == "custom" else DetoxifyProvider(client)
