"""The knowledge base of examples, and search over it. Chroma is imported only when a search needs it."""

from bias_agent.retrieval.example import Example
from bias_agent.retrieval.retriever import Retriever
from bias_agent.retrieval.store import KnowledgeBase

__all__ = ["Example", "KnowledgeBase", "Retriever"]
