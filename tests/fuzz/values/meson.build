foreach name : ['expression', 'notation']
  fuzz_targets += {name: {
    'sources': files(name + '.c', 'round_trip.c'),
    'corpus': meson.current_source_dir() / 'corpus' / name,
  }}
endforeach
