library_sources += files(
  'combinatorics.cpp',
  'coup_by_value.cpp',
  'coup_law.cpp',
  'coup_odds.cpp',
  'dispatch.cpp',
  'odds.cpp',
  'ordered_work.cpp',
  'replacement.cpp',
  'urn_odds.cpp',
  'vector_path.cpp',
)

subdir('audit')
subdir('by_value')
subdir('classic')
subdir('counting')
subdir('poker')
subdir('polynomial')
subdir('recursion')
subdir('series')
subdir('tables')
