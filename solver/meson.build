core_sources += files(
  'coup_by_value.cpp', 'coup_law.cpp', 'coup_odds.cpp', 'dispatch.cpp', 'engine_check.cpp', 'odds.cpp',
  'question.cpp', 'replacement.cpp', 'urn_odds.cpp',
  'audit/audit.cpp', 'audit/count_law.cpp', 'audit/poisson_limits.cpp',
  'by_value/approximate.cpp', 'by_value/denominator.cpp', 'by_value/estimate.cpp', 'by_value/exact.cpp',
  'by_value/method.cpp', 'by_value/passes.cpp', 'by_value/plan_builder.cpp', 'by_value/plan_layout.cpp',
  'by_value/problem.cpp', 'by_value/row_states.cpp', 'by_value/solve_memory.cpp',
  'classic/duel.cpp', 'classic/even_bet.cpp', 'classic/pool.cpp', 'classic/ruin.cpp', 'classic/tokens.cpp',
  'classic/turns.cpp',
  'counting/coup_worth.cpp', 'counting/ratio_tally.cpp', 'counting/removal.cpp', 'counting/shuffle.cpp',
  'counting/simulation.cpp', 'counting/study.cpp',
  'memoir/memoir.cpp', 'memoir/verdict.cpp',
  'poker/deck.cpp', 'poker/hand_counts.cpp', 'poker/hand_family.cpp', 'poker/opponents.cpp',
  'poker/ranking.cpp', 'poker/showdown.cpp',
  'polynomial/calculator.cpp', 'polynomial/folding.cpp', 'polynomial/kernel_gmp.cpp', 'polynomial/kernel_portable.cpp',
  'polynomial/kernel_vector.cpp', 'polynomial/product.cpp', 'polynomial/row.cpp',
  'polynomial/totals.cpp',
  'recursion/estimate.cpp', 'recursion/recursion.cpp',
  'series/run_down.cpp', 'series/scaled_deals.cpp', 'series/series.cpp',
  'support/absorbing_chain.cpp', 'support/arena.cpp', 'support/memory_budget.cpp', 'support/ordered_work.cpp',
  'support/packed_key.cpp', 'support/real.cpp', 'support/vector_path.cpp',
  'tables/end_game.cpp', 'tables/family_solver.cpp', 'tables/handfuls.cpp', 'tables/shoe_family.cpp',
  'taille/replay.cpp',
)

kernel_sources = files(
  'by_value/kernel/avx2.cpp', 'by_value/kernel/avx512.cpp', 'by_value/kernel/neon.cpp',
  'by_value/kernel/portable.cpp',
)
