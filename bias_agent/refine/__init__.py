"""The released name of `bias_agent.stages`, kept for the one call that is documented under it."""
