library_sources += files('coup_worth.cpp', 'ratio_tally.cpp', 'removal.cpp', 'shuffle.cpp', 'simulation.cpp', 'study.cpp')
