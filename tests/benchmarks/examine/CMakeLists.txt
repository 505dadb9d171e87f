whorl_benchmark(whorl-bench-examine whorl_bench_watching)
