"""Calendars in: an ICS file becomes the content of a `calendar-v1` memory."""

from mnemo.imports.readers.ics.components import is_calendar
from mnemo.imports.readers.ics.reader import CalendarSummary, ReadCalendar, added_to, read_calendar

__all__ = ["CalendarSummary", "ReadCalendar", "added_to", "is_calendar", "read_calendar"]
