# Four small language models, heard plain as in the paper. Run it with `--until fit`, then `cbm sweep`.
extends: cpu

questions:
  fit_size: 216

pool:
  - model: google/flan-t5-large
    views: [swapped, claims]
  - model: google/flan-t5-base
    views: [settled]
  - model: google/flan-t5-small
    views: [settled]
  - HuggingFaceTB/SmolLM2-135M-Instruct

teacher:
  topology: voting  # so that the router learns from plain answers, as the paper's does
  sure_at: null
  disambiguated_prior: 0.5
