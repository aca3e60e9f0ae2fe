# `meson test --benchmark --verbose` shows the tables; CGT_BENCH_OTHER names another solver.
bench = find_program('bench.py')
foreach group : ['snort', 'hard', 'sweeps', 'values', 'outcomes', 'large', 'threads']
  benchmark(group, bench, args: ['--cgt', cgt_command, '^' + group + '/'], timeout: 0)
endforeach
