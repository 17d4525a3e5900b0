"""Our own words, in the room's language: gettext for sentences, Babel for lists, dates and numbers.

A message is a whole sentence with named fields. Users' text goes into a field, and is never translated.
Babel is imported where it is used, because loading it would delay the first frame.
"""

import gettext
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache, lru_cache
from importlib.resources import files
from typing import ParamSpec, TypeVar, cast

ENGLISH = "en"
CATALOGUES = files("quiznight") / "locale"
_BABEL_LOCALES = {ENGLISH: "en_GB"}

P = ParamSpec("P")
T = TypeVar("T")

_room_language = ENGLISH
_worded_caches: list[Callable[[], None]] = []
_passing_language: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    return _passing_language.get() or _room_language


def room_language() -> str:
    return _room_language


def set_language(code: str) -> None:
    """For every thread of this process."""
    global _room_language
    if code != _room_language:
        _room_language = code
        for forget in _worded_caches:
            forget()


def worded_cache(maxsize: int) -> Callable[[Callable[P, T]], Callable[P, T]]:
    """An `lru_cache` for what has our words in it, which is emptied when the room's language changes."""

    def cached(function: Callable[P, T]) -> Callable[P, T]:
        remembering = lru_cache(maxsize)(function)
        _worded_caches.append(remembering.cache_clear)
        return cast(Callable[P, T], remembering)

    return cached


@contextmanager
def speaking(code: str) -> Iterator[None]:
    """For one piece of work, such as a phone's page."""
    token = _passing_language.set(code)
    try:
        yield
    finally:
        _passing_language.reset(token)


@cache
def languages() -> tuple[str, ...]:
    found = [folder.name for folder in CATALOGUES.iterdir() if folder.is_dir()] if CATALOGUES.is_dir() else []
    return (ENGLISH, *sorted(found))


def language_name(code: str) -> str:
    """In that language."""
    with speaking(code):
        return _("English")  # each catalogue gives its own language's name here


@cache
def catalogue(code: str) -> gettext.NullTranslations:
    return gettext.translation("quiznight", str(CATALOGUES), [code], fallback=True)


def _(message: str, /, **fields: object) -> str:
    translated = catalogue(language()).gettext(message)
    return translated.format(**fields) if fields else translated


def ngettext(one: str, many: str, count: int, /, **fields: object) -> str:
    """The message may use the field `count`."""
    return catalogue(language()).ngettext(one, many, count).format(count=number(count), **fields)


def N_(message: str) -> str:
    """Marks a constant for the catalogue. Pass it through `_` where it is shown."""
    return message


def locale_of(code: str) -> str:
    return _BABEL_LOCALES.get(code, code)


def _locale() -> str:
    return locale_of(language())


def number(value: float) -> str:
    return str(value) if isinstance(value, int) and abs(value) < 1000 else _decimal(value, _locale())


@lru_cache(maxsize=512)
def _decimal(value: float, locale: str) -> str:
    from babel.numbers import format_decimal

    return format_decimal(value, locale=locale, decimal_quantization=False)


def seconds(value: float, places: int) -> str:
    from babel.numbers import format_decimal

    return _("{seconds} s", seconds=format_decimal(value, "0." + "0" * places, _locale()))


def money(amount: int, currency: str) -> str:
    """Play money, whose symbol is whatever the settings say."""
    return _money(amount, currency, language())


@lru_cache(maxsize=256)
def _money(amount: int, currency: str, _language: str) -> str:
    """Every press shows the whole ladder, and each box its team's prize."""
    return _("{currency}{amount}", currency=currency, amount=number(amount))


def listed(items: Iterable[str]) -> str:
    names = list(items)
    if len(names) < 2:
        return "".join(names)
    from babel.lists import format_list

    return format_list(names, locale=_locale())


def listed_briefly(items: Iterable[str]) -> str:
    """With commas alone, as in a summary."""
    return ", ".join(items)


def long_date(iso: str) -> str:
    from datetime import date

    from babel.dates import format_date

    return format_date(date.fromisoformat(iso), "long", locale=_locale())


def month_name(month: int) -> str:
    from babel.dates import get_month_names

    return str(get_month_names("wide", "stand-alone", _locale())[month])


def ordinal(place: int) -> str:
    from babel import Locale

    forms = {"one": _("{place}st"), "two": _("{place}nd"), "few": _("{place}rd")}
    return forms.get(Locale.parse(_locale()).ordinal_form(place), _("{place}th")).format(place=place)
