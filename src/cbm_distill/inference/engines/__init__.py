"""What makes calls: transformers, servers, vLLM, and Ray's actors."""
