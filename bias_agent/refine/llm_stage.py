"""The documented home of `find_llm_stage`."""

from bias_agent.stages.llm_stage import find_llm_stage

__all__ = ["find_llm_stage"]
