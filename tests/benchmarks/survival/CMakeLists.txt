whorl_benchmark(whorl-bench-survival)
