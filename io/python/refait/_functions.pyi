# Written by tools/write_stubs.py. Do not edit.
from collections.abc import Iterable, Mapping
from fractions import Fraction
from typing import Any, Literal, TypeAlias, overload, type_check_only

import numpy
import numpy.typing

from ._listener import Progress
from ._results import Listing, Result
from ._tracker import Tracker
from ._values import Amount, Cards, Counts, File, Log, Tags, TextFile, Whole, Wholes

_Doubles: TypeAlias = numpy.typing.NDArray[numpy.float64]
_Texts: TypeAlias = numpy.typing.NDArray[numpy.object_]

def odds(
    *,
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    log: Log | None = None,
    noir: Cards | None = None,
    rouge: Cards | None = None,
    joint: bool = False,
    lengths: bool = False,
    plot: File | None = None,
    plot_size: str | tuple[int, int] | None = None,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Odds:
    """The exact odds and the value of each bet, at any point of a coup.

    Args:
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        log: The taille so far, in dealing order.
        noir: The noir row so far, in order.
        rouge: The rouge row so far, in order.
        joint: Also the chance of each pair of totals, and each row's law.
        lengths: Also the law of the number of cards in each row and in the coup.
        plot: Draw a picture with gnuplot: FILE.svg, FILE.png or FILE.pdf.
        plot_size: Its size, in pixels or with a unit: 1200x800, 16x10cm or 6x4in.
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def prison(
    *,
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    log: Log | None = None,
    noir: Cards | None = None,
    rouge: Cards | None = None,
    max_seconds: Amount | None = None,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Prison:
    """After a refait: take half the stake now, or leave it in prison?

    Args:
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        log: The taille so far, in dealing order.
        noir: The noir row so far, in order.
        rouge: The rouge row so far, in order.
        max_seconds: Solve exactly if that should take no longer, and otherwise estimate (default 5).
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def compare(
    *rules: TextFile | Iterable[TextFile],
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    log: Log | None = None,
    noir: Cards | None = None,
    rouge: Cards | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Comparison:
    """The bets under several houses' rules, side by side.

    Args:
        rules: Rules files, in TOML.
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        log: The taille so far, in dealing order.
        noir: The noir row so far, in order.
        rouge: The rouge row so far, in order.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def urn(
    *,
    targets: Wholes | None = None,
    up_to: Wholes | None = None,
    overshoot: bool = False,
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    log: Log | None = None,
    noir: Cards | None = None,
    rouge: Cards | None = None,
    plot: File | None = None,
    plot_size: str | tuple[int, int] | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    threads: Whole | None = None,
    max_seconds: Amount | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Urn:
    """The chance that successive rows stop exactly on their targets.

    Args:
        targets: The total that each successive row must hit; up to eight rows.
        up_to: Instead, the grid of chances for all targets from 0 up to these.
        overshoot: The whole law of the totals when each row stops at or past its target.
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        log: The taille so far, in dealing order.
        noir: The noir row so far, in order.
        rouge: The rouge row so far, in order.
        plot: Draw a picture with gnuplot: FILE.svg, FILE.png or FILE.pdf.
        plot_size: Its size, in pixels or with a unit: 1200x800, 16x10cm or 6x4in.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        threads: Threads to use (default: every core).
        max_seconds: Refuse work that is expected to take longer (default 3600).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def replay(
    *logs: Log | Iterable[TextFile],
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    plot: File | None = None,
    plot_size: str | tuple[int, int] | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Replay:
    """Cut logs into coups, with the exact odds before each and expected against observed.

    Args:
        logs: Logs of cards in dealing order.
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        plot: Draw a picture with gnuplot: FILE.svg, FILE.png or FILE.pdf.
        plot_size: Its size, in pixels or with a unit: 1200x800, 16x10cm or 6x4in.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def removal(
    *,
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    log: Log | None = None,
    noir: Cards | None = None,
    rouge: Cards | None = None,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    plot: File | None = None,
    plot_size: str | tuple[int, int] | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Removal:
    """The exact effect on each bet of taking out one card.

    Args:
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        log: The taille so far, in dealing order.
        noir: The noir row so far, in order.
        rouge: The rouge row so far, in order.
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        plot: Draw a picture with gnuplot: FILE.svg, FILE.png or FILE.pdf.
        plot_size: Its size, in pixels or with a unit: 1200x800, 16x10cm or 6x4in.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def simulate(
    *,
    tailles: Whole | None = None,
    seed: Whole | None = None,
    packs: Whole | None = None,
    burn: Whole | None = None,
    cut: Whole | None = None,
    last: Whole | None = None,
    bands: Wholes | None = None,
    count: Tags | None = None,
    level: Whole | None = None,
    bet: str | None = None,
    ramp: str | Mapping[Any, Amount] | None = None,
    bankroll: Amount | None = None,
    records: File | None = None,
    no_solve: bool = False,
    threads: Whole | None = None,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    plot: File | None = None,
    plot_size: str | tuple[int, int] | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Simulation:
    """Deal seeded tailles and measure what counting cards gains.

    Args:
        tailles: How many tailles to shuffle and deal (default 100).
        seed: Chooses the shuffles; one seed always gives one result (default 1).
        packs: Packs in the shoe (default 6).
        burn: Cards that are never seen and never dealt.
        cut: Begin a coup only while more than cut cards are left, the burn included.
        last: Study only coups begun with at most last cards left, the burn included.
        bands: Group the coups by cards left: up to the first of these numbers, up to the second, and so on.
        count: A point count: ten tags, ace first; ten black and ten red; A=-1,10r=2; or removal.
        level: Round the count derived from removal to whole tags of at most this size, 1 to 5.
        bet: The bet counted for, such as named_tie_31 (default: the first side bet, or couleur).
        ramp: Stakes by true count: 2:1,4:5 stakes 1 from 2 and 5 from 4.
        bankroll: Give the risk of ever losing this much.
        records: Write a row of CSV for each coup studied.
        no_solve: Only deal, which is far quicker, and give what the bets happened to win.
        threads: Threads to use (default: all cores).
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        plot: Draw a picture with gnuplot: FILE.svg, FILE.png or FILE.pdf.
        plot_size: Its size, in pixels or with a unit: 1200x800, 16x10cm or 6x4in.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def series(
    *,
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    log: Log | None = None,
    noir: Cards | None = None,
    rouge: Cards | None = None,
    order: Whole | None = None,
    targets: Wholes | None = None,
    max_seconds: Amount | None = None,
    plot: File | None = None,
    plot_size: str | tuple[int, int] | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Series:
    """Poisson's approximation series, term by term against the exact chance.

    Args:
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        log: The taille so far, in dealing order.
        noir: The noir row so far, in order.
        rouge: The rouge row so far, in order.
        order: The number of terms (default 10, or 6 past two rows; at most 500).
        targets: The total that each successive row must hit (default 31,31).
        max_seconds: Leave out the exact chance if it is expected to take one core longer (default 10).
        plot: Draw a picture with gnuplot: FILE.svg, FILE.png or FILE.pdf.
        plot_size: Its size, in pixels or with a unit: 1200x800, 16x10cm or 6x4in.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def memoir(
    *,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Memoir:
    """Every figure of Poisson's memoir: printed, recomputed and exact.

    Args:
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def audit(
    *logs: Log | Iterable[TextFile],
    log: Log | None = None,
    coups: Whole | None = None,
    refaits: Whole | None = None,
    confidence: Amount | None = None,
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Audit:
    """How surprising a count of refaits is.

    Args:
        logs: Logs or score cards, instead of coups and refaits.
        log: One more such log.
        coups: The coups finished, ties included.
        refaits: The refaits among them; leave out for the limits alone.
        confidence: The share of runs that the limits should hold (default 95%).
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def check(
    *,
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    log: Log | None = None,
    noir: Cards | None = None,
    rouge: Cards | None = None,
    joint: bool = False,
    targets: Wholes | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    threads: Whole | None = None,
    max_seconds: Amount | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Check:
    """Solve a position by both engines, and compare exactly.

    Args:
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        log: The taille so far, in dealing order.
        noir: The noir row so far, in order.
        rouge: The rouge row so far, in order.
        joint: Compare the table of the two totals too.
        targets: Instead: compare the chance that the rows hit these totals.
        engine: Ignored: both engines solve afresh.
        cache: Ignored: both engines solve afresh.
        table: Ignored: both engines solve afresh.
        max_memory: Refuse work that needs more memory (default 4GiB).
        threads: Threads to use (default: every core).
        max_seconds: Refuse work that is expected to take longer (default 3600).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def table_build(
    file: File,
    *,
    removed_up_to: Whole | None = None,
    left_up_to: Whole | None = None,
    from_: TextFile | Iterable[Any] | None = None,
    packs: Whole | None = None,
    burn: Whole | None = None,
    joint: bool = False,
    couleur: bool = False,
    targets: Wholes | None = None,
    compact: bool = False,
    shard: str | tuple[int, int] | None = None,
    threads: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    max_memory: Whole | None = None,
    max_seconds: Amount | None = None,
    cache: File | None = None,
    force: bool = False,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> TableInfo:
    """Solve a family of shoes into a table, or resume doing so.

    Args:
        file: The table; {shard} in its name becomes the shard's number.
        removed_up_to: Every shoe with at most removed_up_to cards gone from the packs.
        left_up_to: Every shoe with at most left_up_to cards left of the packs.
        from_: The shoes of a CSV file, ten counts to a row.
        packs: Full packs that the shoes come from (default 6).
        burn: Unseen cards that are never dealt (default 0).
        joint: Also keep the joint table of the two totals.
        couleur: Also keep what couleur needs when the colours are uneven.
        targets: Keep the chance that successive rows hit these totals, instead of the game's odds.
        compact: Pack the rows in far less room, where SQL cannot read them.
        shard: Build part I of N, from 0; auto asks MPI or Slurm.
        threads: Threads to use (default: every core).
        engine: Which engine solves (default auto: the cheaper).
        max_memory: Use no more memory than this (default 4GiB).
        max_seconds: Refuse targets that are expected to take longer for one shoe (default 3600).
        cache: No effect: a table is never built from the cache.
        force: Replace another table, or a damaged one, once the new one is complete.
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def table_info(
    file: File,
    *,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> TableInfo:
    """Show what a table holds.

    Args:
        file: The table.
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def table_verify(
    file: File,
    *,
    sample: Whole | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> TableInfo:
    """Check every row, and solve a sample afresh by the other engine.

    Args:
        file: The table.
        sample: Rows to solve afresh in full (default: a quick sample).
        max_memory: Use no more memory than this (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def table_merge(
    file: File,
    *parts: File | Iterable[TextFile],
    compact: bool = False,
    plain: bool = False,
    force: bool = False,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> TableInfo:
    """Join the shards of a table.

    Args:
        file: The whole table.
        parts: Its shards in any order, or a folder of them.
        compact: Pack the rows in far less room, where SQL cannot read them.
        plain: Keep the rows as text, even if the shards are compact.
        force: Replace another table, or a damaged one, once the new one is complete.
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def cache_info(
    *,
    cache: File | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> CacheInfo:
    """Show where the cache is and what it holds.

    Args:
        cache: The cache (default ~/.cache/refait/states.sqlite).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def cache_verify(
    *,
    cache: File | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> CacheInfo:
    """Check every state against its checksum.

    Args:
        cache: The cache (default ~/.cache/refait/states.sqlite).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def cache_clear(
    *,
    cache: File | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> CacheInfo:
    """Empty the cache.

    Args:
        cache: The cache (default ~/.cache/refait/states.sqlite).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

def track(
    *,
    log: File | None = None,
    brief: bool = False,
    packs: Whole | float | None = None,
    seen: Cards | None = None,
    counts: Counts | None = None,
    remaining: Cards | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    digits: Whole | None = None,
    exact: bool = False,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    progress: Progress | None = None,
) -> Tracker:
    """Follow a taille card by card: each line given to enter() gets the odds.

    Args:
        log: Keep each accepted line in this file, and resume from it.
        brief: Answer each line with one line of text.
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        seen: Cards gone from those packs, such as "Kh 7r 2 ?"; or a pathlib.Path to a file of them.
        counts: Instead: the cards left of each value, ace first; or a pathlib.Path to a file of them.
        remaining: Instead: the cards left; or a pathlib.Path to a file of them.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        digits: Decimal places in the result's text, and in its estimates.
        exact: Fractions instead of decimals in the result's text.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

@overload
def batch(
    positions: Iterable[Any] | TextFile,
    *,
    approximate: Literal[False] = False,
    threads: Whole | None = None,
    packs: Whole | float | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    joint: bool = False,
    lengths: bool = False,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    arrays: Literal[False] = False,
    errors: Literal["raise", "keep"] = "raise",
    progress: Progress | None = None,
) -> Listing[Odds]:
    """The odds of many positions, in order, on all cores.

    Args:
        positions: Each is ten counts, ace first, or a dict of the keywords of odds() and a label. An array, a
            frame, or a file of JSON Lines or CSV will also do.
        approximate: Doubles with a proven error bound, instead of fractions.
        threads: Threads to use (default: every core).
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        joint: Also the chance of each pair of totals, and each row's law.
        lengths: Also the law of the number of cards in each row and in the coup.
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        arrays: NumPy's arrays of doubles, one for each field, instead of a list.
        errors: With keep, a refused position gets the field error, and the rest are still answered.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

@overload
def batch(
    positions: Iterable[Any] | TextFile,
    *,
    approximate: Literal[True],
    threads: Whole | None = None,
    packs: Whole | float | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    joint: bool = False,
    lengths: bool = False,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    arrays: Literal[False] = False,
    errors: Literal["raise", "keep"] = "raise",
    progress: Progress | None = None,
) -> Listing[_OddsInDoubles]:
    """The odds of many positions, in order, on all cores.

    Args:
        positions: Each is ten counts, ace first, or a dict of the keywords of odds() and a label. An array, a
            frame, or a file of JSON Lines or CSV will also do.
        approximate: Doubles with a proven error bound, instead of fractions.
        threads: Threads to use (default: every core).
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        joint: Also the chance of each pair of totals, and each row's law.
        lengths: Also the law of the number of cards in each row and in the coup.
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        arrays: NumPy's arrays of doubles, one for each field, instead of a list.
        errors: With keep, a refused position gets the field error, and the rest are still answered.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

@overload
def batch(
    positions: Iterable[Any] | TextFile,
    *,
    approximate: bool = False,
    threads: Whole | None = None,
    packs: Whole | float | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    joint: bool = False,
    lengths: bool = False,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    arrays: Literal[True],
    errors: Literal["raise", "keep"] = "raise",
    progress: Progress | None = None,
) -> _OddsInArrays:
    """The odds of many positions, in order, on all cores.

    Args:
        positions: Each is ten counts, ace first, or a dict of the keywords of odds() and a label. An array, a
            frame, or a file of JSON Lines or CSV will also do.
        approximate: Doubles with a proven error bound, instead of fractions.
        threads: Threads to use (default: every core).
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        joint: Also the chance of each pair of totals, and each row's law.
        lengths: Also the law of the number of cards in each row and in the coup.
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        arrays: NumPy's arrays of doubles, one for each field, instead of a list.
        errors: With keep, a refused position gets the field error, and the rest are still answered.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

@overload
def batch(
    positions: Iterable[Any] | TextFile,
    *,
    approximate: bool = False,
    threads: Whole | None = None,
    packs: Whole | float | None = None,
    burn: Whole | None = None,
    lang: Literal["en", "fr", "it"] | None = None,
    joint: bool = False,
    lengths: bool = False,
    rules: TextFile | None = None,
    premium: Amount | None = None,
    premium_returned: Literal["both", "tie", "refait", "none"] | None = None,
    any_tie_pays: Amount | None = None,
    any_tie_from: Whole | None = None,
    named_tie_pays: Amount | None = None,
    prisons: Whole | None = None,
    engine: Literal["auto", "recursion", "polynomial"] | None = None,
    cache: File | None = None,
    table: File | Iterable[File] | None = None,
    max_memory: Whole | None = None,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    arrays: bool = False,
    errors: Literal["raise", "keep"] = "raise",
    progress: Progress | None = None,
) -> Any:
    """The odds of many positions, in order, on all cores.

    Args:
        positions: Each is ten counts, ace first, or a dict of the keywords of odds() and a label. An array, a
            frame, or a file of JSON Lines or CSV will also do.
        approximate: Doubles with a proven error bound, instead of fractions.
        threads: Threads to use (default: every core).
        packs: Full packs in the shoe (default 6); inf draws with replacement.
        burn: Unseen cards that will never be dealt.
        lang: The language of the cards (default en); 7C is black in en, else red.
        joint: Also the chance of each pair of totals, and each row's law.
        lengths: Also the law of the number of cards in each row and in the coup.
        rules: The house's rules, in TOML; the options override it.
        premium: Price of insurance as a share of the stake: 1%, 0.01 or 1/100 (default 1%).
        premium_returned: When the player gets the premium back (default both).
        any_tie_pays: Offer a side bet that wins any_tie_pays to 1 on equal totals; none withdraws it.
        any_tie_from: The lowest tie on which it wins (default 31); 32 leaves out the refait.
        named_tie_pays: Offer ten side bets, each of which wins named_tie_pays to 1 on one tie.
        prisons: The number of prisons (default 2); under stays, a refait counts there as a tie.
        engine: Which engine solves (default auto: the cheaper).
        cache: Keep solved states here (default ~/.cache/refait/states.sqlite).
        table: Answer from this lookup table, or a folder of them, where it can; a list gives several.
        max_memory: Refuse work that needs more memory (default 4GiB).
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        arrays: NumPy's arrays of doubles, one for each field, instead of a list.
        errors: With keep, a refused position gets the field error, and the rest are still answered.
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

@overload
def table_export(
    file: File,
    *,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    arrays: Literal[False] = False,
    max_memory: Whole | None = None,
    progress: Progress | None = None,
) -> Listing[_TableRow]:
    """Every row of a lookup table.

    Args:
        file: The table, or a folder with all its shards.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        arrays: NumPy's arrays of doubles, one for each field, instead of a list.
        max_memory: Refuse work that needs more memory (default 4GiB).
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

@overload
def table_export(
    file: File,
    *,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    arrays: Literal[True],
    max_memory: Whole | None = None,
    progress: Progress | None = None,
) -> _TableInArrays:
    """Every row of a lookup table.

    Args:
        file: The table, or a folder with all its shards.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        arrays: NumPy's arrays of doubles, one for each field, instead of a list.
        max_memory: Refuse work that needs more memory (default 4GiB).
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

@overload
def table_export(
    file: File,
    *,
    encoding: str | None = None,
    no_cache: bool = False,
    quiet: bool = False,
    arrays: bool = False,
    max_memory: Whole | None = None,
    progress: Progress | None = None,
) -> Any:
    """Every row of a lookup table.

    Args:
        file: The table, or a folder with all its shards.
        encoding: Of the text files read, such as windows-1251 (default UTF-8, UTF-16 or Windows-1252).
        no_cache: Neither read nor write the cache.
        quiet: No warnings.
        arrays: NumPy's arrays of doubles, one for each field, instead of a list.
        max_memory: Refuse work that needs more memory (default 4GiB).
        progress: True to show the progress, or a function that is given the share done, from 0 to 1.
    """

class Odds(Result):
    """The chance of each outcome of a coup, and the value of each bet."""

    shoe: _OddsShoe
    rows: _OddsRows
    outcome: _OddsOutcome
    bets: _OddsBets
    insurance: _OddsInsurance
    joint: Listing[Listing[Fraction]]
    totals: _OddsTotals
    lengths: _OddsLengths
    stats: _OddsStats
    side_bets: _OddsSideBets
    label: str
    line: int
    error: str

class Prison(Result):
    """Whether to take half the stake or leave it in prison, for each bet."""

    prisons: int | str
    bets: _PrisonBets
    shoe: _OddsShoe
    stats: _OddsStats

class Comparison(Result):
    """The odds under each house's rules."""

    houses: Listing[_ComparisonHouse]

class Urn(Result):
    """The chance that rows hit their targets, the law of their totals, or a grid."""

    law: Listing[_UrnLaw]
    shoe: _UrnShoe
    targets: list[int]
    probability: Fraction
    void: Fraction
    stats: _OddsStats
    up_to: list[int]
    grid: Listing[Any]

class Series(Result):
    """The terms of Poisson's series, against the exact chance."""

    shoe: _UrnShoe
    targets: list[int]
    exact: Fraction | None
    replacement: Fraction
    convergence_guaranteed: bool
    terms: Listing[_SeriesTerm]
    stats: _OddsStats
    coups: Listing[_SeriesCoup]

class Check(Result):
    """The numbers of both engines, and whether they agree."""

    agree: bool
    numbers: Listing[_CheckNumber]
    stats: _CheckStats

class Standing(Result):
    """Where a taille stands, the coups just completed, and the odds."""

    line: int
    error: None
    taille: int
    coups_dealt: int
    cards_left: int | None
    completed: Listing[_StandingCompleted]
    shoe: _OddsShoe
    rows: _StandingRows
    outcome: _OddsOutcome | None
    bets: _OddsBets | None
    insurance: _OddsInsurance | None
    stats: _OddsStats | None
    side_bets: _OddsSideBets | None
    prison: _ComparisonHousePrison | None
    undone: list[str]
    fixed: Listing[_StandingFixed]
    history: Listing[_StandingHistory] | None

class Removal(Result):
    """The effect on each bet of taking out each card."""

    shoe: _OddsShoe
    before: _RemovalBefore
    effects: Listing[_RemovalEffect]
    stats: _OddsStats

class Memoir(Result):
    """The figures of Poisson's memoir: printed, recomputed and exact."""

    figures: Listing[_MemoirFigure]

class Replay(Result):
    """Each coup of the logs with the odds before it, and their sums."""

    coups: Listing[_ReplayCoup]
    summary: _ReplaySummary

class Audit(Result):
    """How surprising a count of refaits is."""

    coups: int
    refaits: int | None
    probability: Fraction | None
    expected: Fraction
    standard_deviation: float
    p_at_least: float | None
    p_at_most: float | None
    log10_p_at_least: float | None
    log10_p_at_most: float | None
    surprise: str | None
    confidence: Fraction
    limits: _AuditLimits

class Simulation(Result):
    """What counting cards gained over shuffled tailles."""

    tailles: int
    tailles_planned: int
    partial: bool
    seed: int
    packs: int
    burn: int
    last: int | None
    cut: int
    solved: bool
    rules: _ComparisonHouseRules
    confidence: float
    coups_per_taille: _SimulationCoupsPerTaille
    tailles_by_coups: Listing[_SimulationTaillesByCoup]
    refait: _SimulationRefait
    overall: _SimulationOverall
    bands: Listing[_SimulationOverall]
    dealt: _SimulationDealt
    count: _SimulationCount | None

class CacheInfo(Result):
    """Where the cache is, and what it holds."""

    file: str
    version: int
    states: int
    bytes: int
    max_bytes: int

class TableInfo(Result):
    """What a lookup table holds."""

    file: str
    version: int
    family: str
    cards: int | None
    packs: int | None
    burn: int
    joint: bool
    couleur: bool
    shard: int
    shards: int
    rows: int
    expected_rows: int
    complete: bool
    digest: str
    bytes: int
    compact: bool
    targets: list[int]
    sampled: int
    sampled_in_full: int

@type_check_only
class _TableRow(Result):
    label: str
    counts: list[int]
    outcome: _OddsOutcome
    joint: Listing[Listing[Fraction]]
    leads: Listing[Fraction]
    probability: Fraction

@type_check_only
class _TableInArrays(Result):
    counts: _Doubles
    outcome: _TableInArraysOutcome
    joint: _Doubles
    leads: _Doubles
    label: _Texts
    probability: _Doubles

@type_check_only
class _OddsInDoubles(Result):
    shoe: _OddsInDoublesShoe
    rows: _OddsRows
    outcome: _OddsInDoublesOutcome
    bets: _OddsInDoublesBets
    insurance: _OddsInDoublesInsurance
    joint: Listing[list[float]]
    totals: _OddsInDoublesTotals
    lengths: _OddsInDoublesLengths
    stats: _OddsStats
    side_bets: _OddsInDoublesSideBets
    error_bound: float
    label: str
    line: int
    error: str

@type_check_only
class _OddsInArrays(Result):
    shoe: _OddsInArraysShoe
    rows: _OddsInArraysRows
    outcome: _TableInArraysOutcome
    bets: _OddsInArraysBets
    insurance: _OddsInArraysInsurance
    joint: _Doubles
    totals: _OddsInArraysTotals
    lengths: _OddsInArraysLengths
    stats: _OddsInArraysStats
    side_bets: _OddsInArraysSideBets
    error_bound: _Doubles
    error: _Texts
    label: _Texts

@type_check_only
class _OddsShoe(Result):
    counts: list[int] | None
    cards: int | None
    burn: int
    black: list[int | None]
    red: list[int | None]
    black_chance: Listing[Fraction | None]

@type_check_only
class _OddsRowsNoir(Result):
    cards: list[str]
    total: int

@type_check_only
class _OddsRows(Result):
    noir: _OddsRowsNoir
    rouge: _OddsRowsNoir

@type_check_only
class _OddsOutcome(Result):
    noir: Fraction
    rouge: Fraction
    tie: Fraction
    refait: Fraction
    void: Fraction

@type_check_only
class _OddsBetsNoir(Result):
    ev: Fraction
    insured_ev: Fraction
    variance: Fraction
    ev_per_decided_coup: Fraction | None

@type_check_only
class _OddsBets(Result):
    noir: _OddsBetsNoir
    rouge: _OddsBetsNoir
    couleur: _OddsBetsNoir
    inverse: _OddsBetsNoir

@type_check_only
class _OddsInsurance(Result):
    premium: Fraction
    returned: str
    gain: Fraction
    pays: bool

@type_check_only
class _OddsTotals(Result):
    noir: Listing[Fraction]
    rouge: Listing[Fraction]

@type_check_only
class _OddsLengthsNoir(Result):
    def __getitem__(self, key: str | int) -> Fraction: ...

@type_check_only
class _OddsLengths(Result):
    noir: _OddsLengthsNoir
    rouge: _OddsLengthsNoir
    coup: _OddsLengthsNoir

@type_check_only
class _OddsStats(Result):
    engine: str
    source: str
    states_solved: int
    seconds: float

@type_check_only
class _OddsSideBetsAnyTie(Result):
    ev: Fraction
    variance: Fraction
    wins: Fraction

@type_check_only
class _OddsSideBets(Result):
    any_tie: _OddsSideBetsAnyTie
    named_tie: Listing[_OddsSideBetsAnyTie]
    def __getattr__(self, name: str) -> _OddsSideBetsAnyTie: ...

@type_check_only
class _PrisonBetsNoir(Result):
    worth: Fraction | None
    estimate: float
    choice: str
    proven: bool

@type_check_only
class _PrisonBets(Result):
    noir: _PrisonBetsNoir
    rouge: _PrisonBetsNoir
    couleur: _PrisonBetsNoir
    inverse: _PrisonBetsNoir

@type_check_only
class _ComparisonHouseRulesSideBets(Result):
    def __getattr__(self, name: str) -> Listing[Listing[Fraction]]: ...

@type_check_only
class _ComparisonHouseRules(Result):
    premium: Fraction
    premium_returned: str
    any_tie_pays: Fraction | None
    any_tie_from: int
    named_tie_pays: Fraction | None
    prisons: int | str
    side_bets: _ComparisonHouseRulesSideBets

@type_check_only
class _ComparisonHousePrison(Result):
    prisons: int | str
    bets: _PrisonBets

@type_check_only
class _ComparisonHouse(Result):
    shoe: _OddsShoe
    rows: _OddsRows
    outcome: _OddsOutcome
    bets: _OddsBets
    insurance: _OddsInsurance
    stats: _OddsStats
    side_bets: _OddsSideBets
    file: str
    rules: _ComparisonHouseRules
    prison: _ComparisonHousePrison | None

@type_check_only
class _UrnLaw(Result):
    totals: list[int]
    probability: Fraction

@type_check_only
class _UrnShoe(Result):
    counts: list[int] | None
    cards: int | None
    burn: int

@type_check_only
class _SeriesTerm(Result):
    order: int
    term: Fraction
    sum: Fraction
    error: Fraction | None
    correct_digits: int | None

@type_check_only
class _SeriesCoup(Result):
    taille: int
    coup: int
    shoe: _UrnShoe
    exact: Fraction | None
    replacement: Fraction
    convergence_guaranteed: bool
    terms: Listing[_SeriesTerm]

@type_check_only
class _CheckNumber(Result):
    name: str
    recursion: Fraction
    polynomial: Fraction
    agree: bool

@type_check_only
class _CheckStats(Result):
    recursion: _OddsStats
    polynomial: _OddsStats

@type_check_only
class _StandingCompleted(Result):
    taille: int
    coup: int
    noir_cards: str
    rouge_cards: str
    noir_total: int | None
    rouge_total: int | None
    result: str | None
    colour_result: str | None

@type_check_only
class _StandingRowsNoir(Result):
    cards: list[str]
    total: int | None

@type_check_only
class _StandingRows(Result):
    noir: _StandingRowsNoir
    rouge: _StandingRowsNoir

@type_check_only
class _StandingFixed(Result):
    at: str
    was: str
    now: str

@type_check_only
class _StandingHistory(Result):
    at: str
    words: str
    coup: int
    row: str | None

@type_check_only
class _RemovalBeforeBets(Result):
    noir: Fraction
    rouge: Fraction
    couleur: Fraction
    inverse: Fraction

@type_check_only
class _RemovalBeforeSideBets(Result):
    any_tie: Fraction
    named_tie: Listing[Fraction]
    def __getattr__(self, name: str) -> Fraction: ...

@type_check_only
class _RemovalBefore(Result):
    bets: _RemovalBeforeBets
    insurance: Fraction
    side_bets: _RemovalBeforeSideBets

@type_check_only
class _RemovalEffect(Result):
    card: str
    chance: Fraction
    bets: _RemovalBeforeBets
    insurance: Fraction
    side_bets: _RemovalBeforeSideBets

@type_check_only
class _MemoirFigure(Result):
    id: str
    section: str
    name: str
    printed: str
    recomputed: Fraction | float
    exact: Fraction | float | None
    verdict: str

@type_check_only
class _ReplayCoupBeforeRowsNoir(Result):
    cards: list[Any]
    total: int

@type_check_only
class _ReplayCoupBeforeRows(Result):
    noir: _ReplayCoupBeforeRowsNoir
    rouge: _ReplayCoupBeforeRowsNoir

@type_check_only
class _ReplayCoupBefore(Result):
    shoe: _OddsShoe
    rows: _ReplayCoupBeforeRows
    outcome: _OddsOutcome
    bets: _OddsBets
    insurance: _OddsInsurance
    stats: _OddsStats
    side_bets: _OddsSideBets

@type_check_only
class _ReplayCoup(Result):
    taille: int
    coup: int
    noir_cards: str
    rouge_cards: str
    noir_total: int | None
    rouge_total: int | None
    result: str | None
    colour_result: str | None
    file: str
    line: int
    before: _ReplayCoupBefore

@type_check_only
class _ReplaySummaryOutcomeNoir(Result):
    observed: int
    expected: float
    deviation: float

@type_check_only
class _ReplaySummaryOutcome(Result):
    noir: _ReplaySummaryOutcomeNoir
    rouge: _ReplaySummaryOutcomeNoir
    tie: _ReplaySummaryOutcomeNoir
    refait: _ReplaySummaryOutcomeNoir

@type_check_only
class _ReplaySummaryBetsNoir(Result):
    coups: int
    observed: Fraction
    expected: float
    insured_observed: Fraction
    insured_expected: float

@type_check_only
class _ReplaySummaryBets(Result):
    noir: _ReplaySummaryBetsNoir
    rouge: _ReplaySummaryBetsNoir
    couleur: _ReplaySummaryBetsNoir
    inverse: _ReplaySummaryBetsNoir

@type_check_only
class _ReplaySummarySideBetsAnyTie(Result):
    wins: int
    expected_wins: float
    observed: Fraction
    expected: float

@type_check_only
class _ReplaySummarySideBets(Result):
    any_tie: _ReplaySummarySideBetsAnyTie
    named_tie: Listing[_ReplaySummarySideBetsAnyTie]
    def __getattr__(self, name: str) -> _ReplaySummarySideBetsAnyTie: ...

@type_check_only
class _ReplaySummary(Result):
    tailles: int
    coups: int
    coups_not_counted: int
    cards_left_over: int
    outcome: _ReplaySummaryOutcome
    bets: _ReplaySummaryBets
    side_bets: _ReplaySummarySideBets

@type_check_only
class _AuditLimitsTrue(Result):
    least: int
    most: int
    coverage: float

@type_check_only
class _AuditLimits(Result):
    true: _AuditLimitsTrue
    poisson: _AuditLimitsTrue
    poisson_printed: _AuditLimitsTrue | None

@type_check_only
class _SimulationCoupsPerTaille(Result):
    value: float | None
    low: float | None
    high: float | None

@type_check_only
class _SimulationTaillesByCoup(Result):
    coups: int
    tailles: int

@type_check_only
class _SimulationRefait(Result):
    refaits: int
    complete_coups: int
    observed: _SimulationCoupsPerTaille
    expected: float | None
    whole_tailles: _SimulationCoupsPerTaille
    first_coup: Fraction
    first_coup_if_complete: Fraction

@type_check_only
class _SimulationOverallBetsNoir(Result):
    coups: int
    favourable: _SimulationCoupsPerTaille
    gain_per_100_coups: _SimulationCoupsPerTaille
    gain_per_taille: _SimulationCoupsPerTaille

@type_check_only
class _SimulationOverallBets(Result):
    noir: _SimulationOverallBetsNoir
    rouge: _SimulationOverallBetsNoir
    couleur: _SimulationOverallBetsNoir
    inverse: _SimulationOverallBetsNoir

@type_check_only
class _SimulationOverallEveryCoup(Result):
    noir: _SimulationCoupsPerTaille
    noir_insured: _SimulationCoupsPerTaille
    noir_insured_when_it_pays: _SimulationCoupsPerTaille
    best_bet: _SimulationCoupsPerTaille

@type_check_only
class _SimulationOverallSideBets(Result):
    any_tie: _SimulationOverallBetsNoir
    named_tie: _SimulationOverallBetsNoir
    def __getattr__(self, name: str) -> _SimulationOverallBetsNoir: ...

@type_check_only
class _SimulationOverall(Result):
    fewest_cards: int
    most_cards: int
    coups: int
    bets: _SimulationOverallBets
    counter: _SimulationOverallBetsNoir
    insured_counter: _SimulationOverallBetsNoir
    insurance: _SimulationOverallBetsNoir
    every_coup: _SimulationOverallEveryCoup
    side_bets: _SimulationOverallSideBets
    count: _SimulationOverallBetsNoir

@type_check_only
class _SimulationDealtOutcome(Result):
    noir: _SimulationCoupsPerTaille
    rouge: _SimulationCoupsPerTaille
    tie: _SimulationCoupsPerTaille
    refait: _SimulationCoupsPerTaille
    void: _SimulationCoupsPerTaille

@type_check_only
class _SimulationDealtBets(Result):
    noir: _SimulationCoupsPerTaille
    rouge: _SimulationCoupsPerTaille
    couleur: _SimulationCoupsPerTaille
    inverse: _SimulationCoupsPerTaille

@type_check_only
class _SimulationDealtSideBets(Result):
    any_tie: _SimulationCoupsPerTaille
    named_tie: Listing[_SimulationCoupsPerTaille]
    def __getattr__(self, name: str) -> _SimulationCoupsPerTaille: ...

@type_check_only
class _SimulationDealt(Result):
    outcome: _SimulationDealtOutcome
    bets: _SimulationDealtBets
    side_bets: _SimulationDealtSideBets

@type_check_only
class _SimulationCountTags(Result):
    black: Listing[Fraction]
    red: Listing[Fraction]

@type_check_only
class _SimulationCountRampStep(Result):
    from_: Fraction | None
    stake: Fraction

@type_check_only
class _SimulationCountRamp(Result):
    steps: Listing[_SimulationCountRampStep]
    coups: int
    staked_per_100_coups: float
    gain_per_100_coups: _SimulationCoupsPerTaille
    gain_per_taille: _SimulationCoupsPerTaille
    deviation_per_100_coups: float
    bankroll: Fraction | None
    risk_of_ruin: _SimulationCoupsPerTaille

@type_check_only
class _SimulationCount(Result):
    bet: str
    tags: _SimulationCountTags
    correlation: float
    break_even: float
    better_above: bool
    perfect: _SimulationOverallBetsNoir | None
    share_of_perfect: _SimulationCoupsPerTaille
    ramp: _SimulationCountRamp

@type_check_only
class _TableInArraysOutcome(Result):
    noir: _Doubles
    rouge: _Doubles
    tie: _Doubles
    refait: _Doubles
    void: _Doubles

@type_check_only
class _OddsInDoublesShoe(Result):
    counts: list[int] | None
    cards: int | None
    burn: int
    black: list[int | None]
    red: list[int | None]
    black_chance: list[float | None]

@type_check_only
class _OddsInDoublesOutcome(Result):
    noir: float
    rouge: float
    tie: float
    refait: float
    void: float

@type_check_only
class _OddsInDoublesBetsNoir(Result):
    ev: float
    insured_ev: float
    variance: float
    ev_per_decided_coup: float | None

@type_check_only
class _OddsInDoublesBets(Result):
    noir: _OddsInDoublesBetsNoir
    rouge: _OddsInDoublesBetsNoir
    couleur: _OddsInDoublesBetsNoir
    inverse: _OddsInDoublesBetsNoir

@type_check_only
class _OddsInDoublesInsurance(Result):
    premium: float
    returned: str
    gain: float
    pays: bool

@type_check_only
class _OddsInDoublesTotals(Result):
    noir: list[float]
    rouge: list[float]

@type_check_only
class _OddsInDoublesLengthsNoir(Result):
    def __getitem__(self, key: str | int) -> float: ...

@type_check_only
class _OddsInDoublesLengths(Result):
    noir: _OddsInDoublesLengthsNoir
    rouge: _OddsInDoublesLengthsNoir
    coup: _OddsInDoublesLengthsNoir

@type_check_only
class _OddsInDoublesSideBetsAnyTie(Result):
    ev: float
    variance: float
    wins: float

@type_check_only
class _OddsInDoublesSideBets(Result):
    any_tie: _OddsInDoublesSideBetsAnyTie
    named_tie: Listing[_OddsInDoublesSideBetsAnyTie]
    def __getattr__(self, name: str) -> _OddsInDoublesSideBetsAnyTie: ...

@type_check_only
class _OddsInArraysShoe(Result):
    counts: _Doubles
    cards: _Doubles
    burn: _Doubles
    black: _Doubles
    red: _Doubles
    black_chance: _Doubles

@type_check_only
class _OddsInArraysRowsNoir(Result):
    total: _Doubles

@type_check_only
class _OddsInArraysRows(Result):
    noir: _OddsInArraysRowsNoir
    rouge: _OddsInArraysRowsNoir

@type_check_only
class _OddsInArraysBetsNoir(Result):
    ev: _Doubles
    insured_ev: _Doubles
    variance: _Doubles
    ev_per_decided_coup: _Doubles

@type_check_only
class _OddsInArraysBets(Result):
    noir: _OddsInArraysBetsNoir
    rouge: _OddsInArraysBetsNoir
    couleur: _OddsInArraysBetsNoir
    inverse: _OddsInArraysBetsNoir

@type_check_only
class _OddsInArraysInsurance(Result):
    premium: _Doubles
    gain: _Doubles
    pays: _Doubles

@type_check_only
class _OddsInArraysTotals(Result):
    noir: _Doubles
    rouge: _Doubles

@type_check_only
class _OddsInArraysLengthsNoir(Result):
    def __getitem__(self, key: str | int) -> _Doubles: ...

@type_check_only
class _OddsInArraysLengths(Result):
    noir: _OddsInArraysLengthsNoir
    rouge: _OddsInArraysLengthsNoir
    coup: _OddsInArraysLengthsNoir

@type_check_only
class _OddsInArraysStats(Result):
    states_solved: _Doubles
    seconds: _Doubles

@type_check_only
class _OddsInArraysSideBetsAnyTie(Result):
    ev: _Doubles
    variance: _Doubles
    wins: _Doubles

@type_check_only
class _OddsInArraysSideBets(Result):
    any_tie: _OddsInArraysSideBetsAnyTie
    named_tie: _OddsInArraysSideBetsAnyTie
    def __getattr__(self, name: str) -> _OddsInArraysSideBetsAnyTie: ...
