"""Rows in, one result for each row out: `run_batch` for files, `analyze_file` for a stream of results."""

from bias_agent.batch.rows import BatchRow, analyze_file, read_batch
from bias_agent.batch.run import run_batch
from bias_agent.batch.summary import BatchSummary

__all__ = ["BatchRow", "BatchSummary", "analyze_file", "read_batch", "run_batch"]
