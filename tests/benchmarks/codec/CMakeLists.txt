whorl_benchmark(whorl-bench-codec)
