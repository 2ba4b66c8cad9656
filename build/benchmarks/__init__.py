"""The measurements that `build/benchmark.py` runs."""
