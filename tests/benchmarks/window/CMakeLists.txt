whorl_benchmark(whorl-bench-window whorl_bench_watching)
