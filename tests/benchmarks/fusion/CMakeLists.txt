whorl_benchmark(whorl-bench-fusion OpenCV::imgproc)
