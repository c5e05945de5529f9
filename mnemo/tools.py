"""Every tool, in the order that clients are shown: that of the methods of `Mnemo`."""

from mnemo.api import Mnemo
from mnemo.core.tool import DECLARED

if _lacking := DECLARED.keys() - vars(Mnemo):
    raise TypeError(f"Mnemo needs a method for the tool {', '.join(sorted(_lacking))}")

TOOLS = {name: DECLARED[name] for name in vars(Mnemo) if name in DECLARED}
