core_sources += files(
  'notation/card_words.cpp', 'notation/cards.cpp', 'notation/count_header.cpp', 'notation/counts.cpp',
  'notation/numbers.cpp', 'notation/place.cpp', 'notation/sheet.cpp', 'notation/text_source.cpp',
  'notation/tokens.cpp', 'notation/unicode.cpp',
  'report/csv.cpp', 'report/decimal.cpp', 'report/json.cpp', 'report/odds_report.cpp', 'report/report.cpp',
  'report/stream.cpp', 'report/text.cpp', 'report/urn_report.cpp', 'report/value.cpp',
  'taille/dealing.cpp', 'taille/log_entries.cpp', 'taille/log_reader.cpp', 'taille/tally.cpp',
)

storage_sources = files(
  'plot/plot_file.cpp', 'plot/script.cpp',
  'store/cache_file.cpp', 'store/database.cpp', 'store/state_cache.cpp', 'store/table_building.cpp',
  'store/table_file.cpp', 'store/table_merging.cpp', 'store/table_reading.cpp', 'store/table_row.cpp',
  'store/table_writer.cpp', 'store/text_file.cpp',
  'taille/log_file.cpp', 'taille/tracker.cpp',
)

api_sources = files(
  'api/api_position.cpp', 'api/api_solver.cpp', 'api/api_storage.cpp',
)
api_include = include_directories('api')
subdir('api' / 'refait')

program_sources = files(
  'cli/arguments.cpp', 'cli/command.cpp', 'cli/command_line.cpp', 'cli/console.cpp', 'cli/rule_options.cpp',
  'cli/solve_context.cpp',
  'cli/classics/classic_command.cpp', 'cli/classics/classic_report.cpp', 'cli/classics/commands.cpp',
  'cli/classics/poker_command.cpp', 'cli/classics/poker_report.cpp', 'cli/classics/printed_figures.cpp',
  'cli/counting/commands.cpp', 'cli/counting/removal_report.cpp', 'cli/counting/simulation_report.cpp',
  'cli/input/log_options.cpp', 'cli/input/shoe_options.cpp',
  'cli/odds/commands.cpp',
  'cli/poisson/audit_command.cpp', 'cli/poisson/audit_report.cpp', 'cli/poisson/check_command.cpp',
  'cli/poisson/check_report.cpp', 'cli/poisson/commands.cpp', 'cli/poisson/memoir_command.cpp',
  'cli/poisson/memoir_report.cpp', 'cli/poisson/printed_figures.cpp', 'cli/poisson/series_command.cpp',
  'cli/poisson/series_report.cpp',
  'cli/storage/cache_command.cpp', 'cli/storage/commands.cpp', 'cli/storage/shard_option.cpp',
  'cli/storage/storage_reports.cpp', 'cli/storage/table_command.cpp',
  'cli/taille/commands.cpp', 'cli/taille/coup_report.cpp', 'cli/taille/prompt.cpp', 'cli/taille/replay.cpp',
  'cli/taille/replay_report.cpp', 'cli/taille/track.cpp', 'cli/taille/track_report.cpp',
)
subdir('cli' / 'poisson')
