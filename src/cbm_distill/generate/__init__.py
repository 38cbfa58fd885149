"""The stages that make training data: questions, CrowdEval, consensus and the data set."""
