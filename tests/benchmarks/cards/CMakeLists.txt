whorl_benchmark(whorl-bench-cards)
