whorl_benchmark(whorl-bench-index)
