library_sources += files(
  'approximate.cpp',
  'denominator.cpp',
  'estimate.cpp',
  'exact.cpp',
  'method.cpp',
  'passes.cpp',
  'plan_builder.cpp',
  'plan_layout.cpp',
  'problem.cpp',
  'row_states.cpp',
  'solve_memory.cpp',
)

kernel_sources = files('kernel/avx2.cpp', 'kernel/avx512.cpp', 'kernel/neon.cpp', 'kernel/portable.cpp')
