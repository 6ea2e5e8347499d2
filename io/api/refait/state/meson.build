foreach header : ['error.hpp', 'message.hpp', 'rules.hpp', 'values.hpp']
  source = meson.project_source_root() / 'state' / header
  configure_file(input: source, output: header, copy: true, install_dir: get_option('includedir') / 'refait' / 'state')
endforeach
