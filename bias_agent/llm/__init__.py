"""Ask an OpenAI-compatible model about one sentence. Only `client` imports LangChain and the OpenAI client."""
