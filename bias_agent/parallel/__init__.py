"""Analysis in chunks, in this process or on any `concurrent.futures.Executor`. Results keep the input's order."""
