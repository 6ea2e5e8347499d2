# The printed figures are compiled in, so that the installed program needs no data file.
configure_file(
  input: 'printed_figures_text.hpp.in',
  output: 'printed_figures_text.hpp',
  configuration: {
    'FIGURES': import('fs').read(meson.project_source_root() / 'data' / 'printed-figures.txt'),
  },
)
