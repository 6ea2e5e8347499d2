foreach header : ['values.hpp']
  source = meson.project_source_root() / 'io' / header
  configure_file(input: source, output: header, copy: true, install_dir: get_option('includedir') / 'refait' / 'io')
endforeach
