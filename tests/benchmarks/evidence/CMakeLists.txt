whorl_benchmark(whorl-bench-evidence)
