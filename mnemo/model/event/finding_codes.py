"""The code of each planning finding. Every language has one phrase for each."""

from enum import StrEnum, auto


class FindingCode(StrEnum):
    """Why a plan breaks its brief, or why there is none. The value is the name in lower case."""

    # The plan as a whole.
    PAST = auto()
    CANCELLED = auto()
    RESUMED = auto()
    LATE = auto()

    # Rooms and staff.
    WRONG_ROOM = auto()
    WRONG_STAFF = auto()
    TOO_MANY = auto()
    SEATS = auto()
    SEATS_FROM = auto()
    BUSY = auto()
    AWAY = auto()
    CALENDAR = auto()
    CALENDAR_DAY = auto()
    UNREAD = auto()
    CLOSED = auto()
    ONLINE = auto()
    LONG_DAY = auto()
    NO_PAUSE = auto()

    # Other events. `_CLOSE`: only the changeover is lacking.
    TAKEN = auto()
    TAKEN_CLOSE = auto()
    PEOPLE_TAKEN = auto()
    PEOPLE_TAKEN_CLOSE = auto()
    AWAY_ELSEWHERE = auto()
    AWAY_ELSEWHERE_DAY = auto()

    # Times.
    MISSING = auto()
    UNWANTED = auto()
    LENGTH = auto()
    TOO_EARLY = auto()
    NO_SUCH_DAY = auto()
    OUTSIDE_DAY = auto()
    OUTSIDE_WINDOW = auto()
    PIN = auto()
    ROUND = auto()
    GRID = auto()
    ORDER = auto()
    OVERLAP = auto()
    TRANSITION = auto()
    TRACK = auto()
    NOT_WITH = auto()
    SIMULTANEOUS = auto()

    # People.
    ROSTER = auto()
    UNPLACED = auto()
    GROUPS = auto()
    APART_GROUP = auto()
    AUDIENCE = auto()
    TOO_FEW = auto()
    RUNS = auto()
    TWICE = auto()
    ONLY_TAGS = auto()
    NEVER = auto()
    PIN_PEOPLE = auto()
    APART = auto()
    ROUND_PLACES = auto()

    # Why the solver has no plan.
    NEVER_FREE = auto()
    NO_TIME = auto()
    NO_PIN = auto()
    NO_LEADER = auto()
    NO_SUCH_ROOM = auto()
    NO_ROOM = auto()
    ROUND_BLOCKED = auto()
    ROUND_SEATS = auto()
    FEW_CHOICES = auto()
    LOAD = auto()
    GROUP_LOAD = auto()
    DAY_LOAD = auto()
    NO_SEATING = auto()
    NO_FIT = auto()
    OUT_OF_TIME = auto()

    # What takes time from an event that does not fit.
    BOOKED = auto()
    PEOPLE_BOOKED = auto()
    ABSENT = auto()
    ABSENT_DAY = auto()
    ENGAGED = auto()
    ENGAGED_DAY = auto()
    BEGUN = auto()
