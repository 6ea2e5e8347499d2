foreach header : ['values.hpp']
  source = meson.project_source_root() / 'solver' / header
  configure_file(input: source, output: header, copy: true, install_dir: get_option('includedir') / 'refait' / 'solver')
endforeach
