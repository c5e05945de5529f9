"""Calendars in: an ICS file becomes the content of a `calendar-v1` memory."""

from mnemo.formats.calendar_in.components import is_calendar
from mnemo.formats.calendar_in.reader import CalendarSummary, ReadCalendar, added_to, read_calendar

__all__ = ["CalendarSummary", "ReadCalendar", "added_to", "is_calendar", "read_calendar"]
