writer = executable('write-manual', 'main.cpp', dependencies: terminal)
share = get_option('datadir')
foreach kind, path : {
  'man': [get_option('mandir') / 'man1', 'refait.1'],
  'bash': [share / 'bash-completion' / 'completions', 'refait'],
  'fish': [share / 'fish' / 'vendor_completions.d', 'refait.fish'],
}
  custom_target(kind, output: path[1], command: [writer, kind], capture: true, install: true, install_dir: path[0])
endforeach
