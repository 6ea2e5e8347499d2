library_sources += files(
  'folding.cpp',
  'kernel_gmp.cpp',
  'kernel_portable.cpp',
  'kernel_vector.cpp',
  'product.cpp',
  'row.cpp',
  'space.cpp',
  'totals.cpp',
)
