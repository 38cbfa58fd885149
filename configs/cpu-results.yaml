# The published comparison: the cpu recipe, with the public résumés. The bank's decisions are answered in a word.
extends: cpu

audit: {size: 100, max_tokens: 12}

compare:
  benchmarks: {resumes: 16}
