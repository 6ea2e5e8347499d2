test_sources = []
subdir('state')
subdir('solver')
subdir('io')

# Tests spend their time in the library, so optimising them only slows the build.
unoptimised = ['optimization=0']
doctest = declare_dependency(
  link_with: static_library('doctest-main', 'support/main.cpp', override_options: unoptimised),
  compile_args: '-DREFAIT_SOURCE_DIR="@0@"'.format(meson.project_source_root()),
  include_directories: root,
)
executable(
  'unit-tests',
  test_sources,
  dependencies: [doctest, commands, cpp.find_library('rapidcheck')],
  override_options: unoptimised,
)
# Against the shared library and its own headers, as a user's program is.
executable(
  'api-tests',
  'api/api_test.cpp',
  dependencies: [doctest, refait_dep, dependency('threads')],
  override_options: unoptimised,
)
foreach release : ['1.0']
  executable(
    'release-' + release,
    '..' / 'data' / 'releases' / release / 'api_test.cpp',
    dependencies: [doctest, refait_dep],
    override_options: unoptimised,
  )
endforeach
