whorl_benchmark(whorl-bench-iris)
