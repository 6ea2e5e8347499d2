core_sources += files(
  'notation/batch_reader.cpp', 'notation/calls.cpp', 'notation/card_text.cpp', 'notation/card_words.cpp',
  'notation/claims.cpp', 'notation/column_guard.cpp', 'notation/column_names.cpp',
  'notation/count_header.cpp', 'notation/count_layout.cpp', 'notation/count_rows.cpp',
  'notation/count_text.cpp', 'notation/counts.cpp', 'notation/encoding.cpp', 'notation/house_settings.cpp',
  'notation/json_fields.cpp', 'notation/json_records.cpp', 'notation/line_tracker.cpp',
  'notation/log_entries.cpp', 'notation/log_header.cpp', 'notation/log_heading.cpp',
  'notation/log_reader.cpp', 'notation/numbers.cpp', 'notation/place.cpp', 'notation/position_text.cpp',
  'notation/preamble.cpp', 'notation/printed_figures.cpp', 'notation/rank_names.cpp',
  'notation/repair_words.cpp', 'notation/repaired_text.cpp', 'notation/taille_entries.cpp',
  'notation/row_notes.cpp', 'notation/row_order.cpp', 'notation/rules_file.cpp', 'notation/sheet.cpp',
  'notation/sheet_dealer.cpp', 'notation/text_source.cpp', 'notation/tokens.cpp', 'notation/unicode.cpp',
  'report/audit_report.cpp', 'report/batch_report.cpp', 'report/chart.cpp', 'report/check_report.cpp',
  'report/classic_report.cpp', 'report/comparison_report.cpp', 'report/coup_report.cpp', 'report/csv.cpp',
  'report/decimal.cpp', 'report/grid_report.cpp', 'report/history_report.cpp',
  'report/json.cpp', 'report/memoir_report.cpp',
  'report/odds_data.cpp', 'report/odds_report.cpp', 'report/pace.cpp', 'report/poker_report.cpp',
  'report/prison_report.cpp', 'report/removal_report.cpp', 'report/replay_report.cpp', 'report/report.cpp',
  'report/series_report.cpp', 'report/shoe_report.cpp', 'report/side_bet_report.cpp',
  'report/simulation_charts.cpp', 'report/simulation_records.cpp', 'report/simulation_report.cpp',
  'report/simulation_text.cpp', 'report/stream.cpp', 'report/text.cpp', 'report/track_report.cpp',
  'report/track_text.cpp',
  'report/urn_report.cpp', 'report/value.cpp',
)

storage_sources = files(
  'plot/plot_file.cpp', 'plot/script.cpp',
  'report/storage_report.cpp', 'report/table_export.cpp',
  'store/cache_file.cpp', 'store/compact_rows.cpp', 'store/database.cpp', 'store/file_draft.cpp',
  'store/file_uses.cpp', 'store/log_file.cpp', 'store/ownership.cpp', 'store/packed_integer.cpp',
  'store/paths.cpp', 'store/plain_rows.cpp', 'store/row_block.cpp', 'store/standard_streams.cpp',
  'store/state_cache.cpp', 'store/table_building.cpp', 'store/table_file.cpp', 'store/table_identity.cpp',
  'store/table_merging.cpp', 'store/table_parts.cpp', 'store/table_reading.cpp',
  'store/table_replacement.cpp', 'store/table_row.cpp', 'store/table_set.cpp', 'store/table_size.cpp',
  'store/table_writer.cpp', 'store/text_file.cpp',
)

api_sources = files(
  'api/api_position.cpp', 'api/api_solver.cpp', 'api/api_storage.cpp', 'api/api_tracker.cpp',
)
api_include = include_directories('api')
subdir('api' / 'refait')

command_sources = files(
  'commands/arguments.cpp', 'commands/batch_command.cpp', 'commands/batch_lines.cpp',
  'commands/cache_commands.cpp', 'commands/classic_commands.cpp', 'commands/command_files.cpp',
  'commands/common_options.cpp', 'commands/counting_commands.cpp', 'commands/cross_check_commands.cpp',
  'commands/front_end.cpp', 'commands/log_options.cpp',
  'commands/odds_commands.cpp', 'commands/poker_command.cpp',
  'commands/rule_options.cpp', 'commands/shard_option.cpp', 'commands/shoe_options.cpp',
  'commands/solve_options.cpp', 'commands/table_commands.cpp', 'commands/taille_commands.cpp',
  'commands/track_session.cpp',
)

program_sources = files(
  'cli/command_line.cpp', 'cli/console.cpp', 'cli/interrupt.cpp', 'cli/prompt.cpp', 'cli/track_loop.cpp',
)

# The printed figures are compiled in, so that the installed program needs no data file.
configure_file(
  input: 'printed_figures_text.hpp.in',
  output: 'printed_figures_text.hpp',
  configuration: {'FIGURES': import('fs').read(meson.project_source_root() / 'data' / 'printed-figures.txt')},
)
