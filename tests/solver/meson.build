test_sources += files('dispatch_test.cpp', 'engines_test.cpp', 'ordered_work_test.cpp')

subdir('audit')
subdir('by_value')
subdir('classic')
subdir('counting')
subdir('poker')
subdir('series')
subdir('tables')
