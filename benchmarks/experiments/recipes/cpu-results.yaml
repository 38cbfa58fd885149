# The published comparison: the cpu recipe, with the public résumés. The bank's decisions are answered in a word.
# The base's scores on BBQ are among the committed baselines, so it answers few test questions here.
extends: cpu

audit: {size: 40, max_tokens: 12}

compare:
  size: 44
  probes: 66
  winobias: 300
  arc_easy: 800
  benchmarks: {formats: 154, hard_passages: 200, resumes: 8}
