test_sources += files('approximate_test.cpp', 'exact_test.cpp', 'runner_test.cpp')
