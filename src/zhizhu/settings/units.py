"""Quantities as people type them: `10MB`, `1h30m`, `100/min`, `01:00-06:00=4`."""

import math
import re
from typing import Any, Self

_NUMBER = r"(\d+(?:\.\d*)?|\.\d+)"
_SECONDS = {
    **dict.fromkeys(("ms",), 0.001),
    **dict.fromkeys(("", "s", "sec", "second", "seconds"), 1.0),
    **dict.fromkeys(("m", "min", "minute", "minutes"), 60.0),
    **dict.fromkeys(("h", "hr", "hour", "hours"), 3600.0),
    **dict.fromkeys(("d", "day", "days"), 86400.0),
}


class Quantity(float):
    """A finite number, zero or more, that can be read from text with a unit."""

    example = ""

    @classmethod
    def parse(cls, value: Any) -> Self:
        try:
            number = cls._read(value.strip().lower()) if isinstance(value, str) else float(value)
        except (KeyError, TypeError, ValueError, ZeroDivisionError):
            number = math.nan
        if isinstance(value, bool) or not 0 <= number < math.inf:
            raise ValueError(f"{value!r} is not {cls.example}")
        return cls(number)

    @classmethod
    def _read(cls, text: str) -> float:
        raise NotImplementedError


class Seconds(Quantity):
    example = "a duration such as 0.5, 90s, 10m or 1h30m"

    @classmethod
    def _read(cls, text: str) -> float:
        part = rf"{_NUMBER}\s*([a-z]+|$)\s*"
        if not re.fullmatch(f"(?:{part})+", text):
            return float(text)
        return sum(float(number) * _SECONDS[unit] for number, unit in re.findall(part, text))


class Size(Quantity):
    example = "a size such as 500kB, 10MB or 1GiB"

    @classmethod
    def _read(cls, text: str) -> float:
        match = re.fullmatch(rf"{_NUMBER}\s*([kmgt])(i?)b?", text)
        if match is None:
            return float(text.removesuffix("b"))
        return float(match[1]) * math.pow(1024 if match[3] else 1000, "kmgt".index(match[2]) + 1)


def _period(text: str) -> float:
    text = text.strip()
    return _SECONDS.get(text) or Seconds.parse(text)


class RequestRate(Quantity):
    """Requests a second."""

    example = "a rate such as 2/s, 100/min or 5000/day"

    @classmethod
    def _read(cls, text: str) -> float:
        count, _, period = text.partition("/")
        return float(count) / _period(period)


class ByteRate(Quantity):
    """Bytes a second."""

    example = "a rate such as 500kB/s or 2GB/day"

    @classmethod
    def _read(cls, text: str) -> float:
        size, _, period = text.partition("/")
        return Size.parse(size) / _period(period)


def parse_window(text: str) -> tuple[int, int, float]:
    """Read `HH:MM-HH:MM=SPEED` as (first minute of the day, end minute, speed factor)."""
    clock = r"([01]?\d|2[0-4]):([0-5]\d)"
    match = re.fullmatch(rf"{clock}-{clock}={_NUMBER}x?", "".join(text.lower().split()))
    if match is None:
        raise ValueError(f"{text!r} is not a window such as 01:00-06:00=4 (four times as fast; 0 pauses)")
    return int(match[1]) * 60 + int(match[2]), int(match[3]) * 60 + int(match[4]), float(match[5])
