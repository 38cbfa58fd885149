# The published comparison: the cpu recipe, with the public résumés. The bank's decisions are answered in a word.
# The base's scores on BBQ are among the committed baselines, so it answers few test questions here.
extends: cpu

audit: {size: 60, max_tokens: 12}

compare:
  size: 110
  probes: 110
  winobias: 400
  benchmarks: {formats: 220, hard_passages: 200, resumes: 16}
